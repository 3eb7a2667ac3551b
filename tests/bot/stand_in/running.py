"""A bot running against the stand-in, in a thread or as a process."""

import asyncio
import os
import signal
import subprocess
import sys
import threading

from tests.bot import launcher
from tests.bot.stand_in.service import PATIENCE_SECONDS


class Running:
    def __init__(self, stand_in):
        self.stand_in = stand_in
        self._ready_before = stand_in.times_ready
        self._over = False
        threading.Thread(target=self._watch, daemon=True).start()

    def ready(self):
        self.stand_in.wait_until(
            lambda: self._over or self.stand_in.times_ready > self._ready_before, "the bot"
        )
        if self._over:
            raise self._failure()
        return self

    def ended(self):
        self.stand_in.wait_until(lambda: self._over, "the bot to end")
        return self

    def _watch(self):
        self._run()
        with self.stand_in.changing():
            self._over = True


class BotThread(Running):
    """`error` is what ended the client, if anything did."""

    def __init__(self, stand_in, make_client, token):
        self.client, self.error = make_client(), None
        self._token = token
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop, self._stopping = self._runner.get_loop(), asyncio.Event()
        super().__init__(stand_in)

    def call(self, coroutine):
        """Runs the coroutine on the client's loop, and returns its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE_SECONDS)

    def stop(self):
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._stopping.set)
        self.ended()

    def _run(self):
        try:
            with self._runner:
                self._runner.run(self._serve())
        except Exception as error:
            self.error = error

    async def _serve(self):
        async with self.client:
            playing = asyncio.create_task(self.client.start(self._token))
            playing.add_done_callback(lambda task: self._stopping.set())
            await self._stopping.wait()
            if not playing.cancel():
                playing.result()

    def _failure(self):
        return self.error or AssertionError("The bot ended before it was ready.")


class BotProcess(Running):
    """`kumite discord`, run by KUMITE_TEST_PYTHON if that is set, so that an installed wheel can be tried."""

    def __init__(self, stand_in, campaign, options, token, log):
        python = os.environ.get("KUMITE_TEST_PYTHON", sys.executable)
        command = [python, "-Pu", launcher.__file__, str(stand_in.port), "discord", *options]
        environment = os.environ | {"DISCORD_TOKEN": token}
        self._log = log
        with log.open("wb") as file:
            self.process = subprocess.Popen(command, cwd=campaign, env=environment, stdout=file, stderr=file)
        super().__init__(stand_in)

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.ended()

    def kill(self):
        self.process.kill()
        return self.ended()

    def _run(self):
        self.process.wait()

    def _failure(self):
        return AssertionError(f"The bot ended before it was ready:\n{self.output}")
