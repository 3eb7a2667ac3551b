"""The bot's page of the manual is true."""

import re
import textwrap

from kumite_app.bot.all_commands import ALL_COMMANDS
from kumite_app.bot.client import Bot
from kumite_app.store import Store
from kumite_app.store.new_campaign import make_campaign
from tests.docs import ROOT, blocks

PAGE = "docs/discord.md"
TEXT = (ROOT / PAGE).read_text(encoding="utf-8")


def test_its_tables_list_every_command_and_no_other():
    first_cells = "".join(re.findall(r"(?m)^\| `/[^|]+", TEXT))
    commands = {command.handler.name for each in ALL_COMMANDS for command in each.slash_commands}
    assert set(re.findall(r"`/([a-z ]+)`", first_cells)) == commands


def test_the_first_fight_goes_as_shown(stand_in, run_bot, tmp_path):
    settings = textwrap.dedent(re.search(r"(?s)```yaml\n(.*?) *```", TEXT)[1])
    server_id, role_id, _ = map(int, re.findall(r"\d+", settings))
    server = stand_in.server(id=server_id)
    moderator = server.user("Mo", server.role("Mods", id=role_id))
    ann, bo = server.user("Ann"), server.user("Bo")
    make_campaign(tmp_path, "ninpocho")
    with (tmp_path / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(settings)
    run_bot(lambda: Bot(Store(tmp_path)))

    values = {"@Ann": ann, "@Bo": bo, "True": True}
    for line in blocks(PAGE, "text")[0].splitlines():
        command, *options = re.split(r" (\w+):", line)
        pairs = zip(options[::2], options[1::2], strict=True)
        moderator.run(command, **{name: values.get(typed, typed) for name, typed in pairs})
    prompt = server.general.wait_for(ann.mention)
    assert prompt.pings == {ann.id, bo.id}
    ann.submit(ann.press(prompt, "Post"), "attack Ren")
    bo.submit(bo.press(prompt, "Post"), "attack Aiko")
    server.general.wait_for("**Aiko** uses")
