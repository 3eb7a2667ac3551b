"""The table, listening on a socket."""

import logging
import socket
import threading
from contextlib import suppress
from pathlib import Path

from waitress.server import create_server

from kumite import Refusal, limits
from kumite_app.store import Store
from kumite_app.web.address import Address
from kumite_app.web.application import make_application
from kumite_app.web.guards import hide_links

_THREADS = 8
_CONNECTIONS = 500  # A browser holds several open, and waitress would stop at 100.
_IDLE_SECONDS = 30
_DEADLINE_CHECK_SECONDS = 1
_HEADER_BYTES = 32_000


class Server:
    """The web server. It takes its port when it is made, and serves requests once it is run."""

    def __init__(self, folder: Path, address: Address, port: int) -> None:
        application = make_application(folder, address)
        self._store = Store(folder)
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        try:
            listener = socket.create_server((address.host, port), family=family)
        except (OSError, TypeError) as error:
            cause = f"Can't listen on {address.host}, port {port}: {error.args[-1].partition(' (')[0]}."
            raise Refusal(cause, "Choose another with --port or --host.") from None
        self.url = address.url(listener.getsockname()[1])
        # It warns whenever a request waits for a thread, as many do when everyone posts at once.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        logging.getLogger("waitress").addFilter(hide_links)
        self._waitress = create_server(
            application,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_CONNECTIONS,
            channel_timeout=_IDLE_SECONDS,
            asyncore_use_poll=True,
            max_request_body_size=2 * limits.FILE_BYTES,  # Just past our own limit, our page explains it.
            max_request_header_size=_HEADER_BYTES,
            ident="kumite",
        )

    def run(self) -> None:
        """Answer until interrupted."""
        stopped = threading.Event()
        threading.Thread(target=self._keep_deadlines, args=[stopped], daemon=True).start()
        try:
            self._waitress.run()
        finally:
            stopped.set()

    def _keep_deadlines(self, stopped: threading.Event) -> None:
        """Pass the late on time, though no page is open."""
        while not stopped.wait(_DEADLINE_CHECK_SECONDS):
            with suppress(Refusal):  # The pages say what is wrong with the store.
                self._store.play_due()
