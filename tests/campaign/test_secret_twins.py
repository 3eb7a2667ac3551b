"""Two campaigns that differ only in a secret give the same bytes to whoever may not know it.

The calls, commands and routes are listed from the code, so a new one fails here until it is covered.
"""

import os
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from kumite_app.authoring import submissions
from kumite_app.authoring.proposals import Proposal
from kumite_app.cli import COMMANDS, main
from kumite_app.cli.fight import command as fight_commands
from kumite_app.files.rules import load_rules
from kumite_app.formats.by_name import FORMATS
from kumite_app.store import Store, service
from kumite_app.web.address import Address
from kumite_app.web.application import make_application
from tests.campaign.table import RULESETS, edit, fight, post, record, refused, set_up, write
from tests.web.table import unkeyed

# What Ren may be shown the output of.
ASKED = [
    *(["fight", "show", "--view", who, "--format", form] for who in ("public", "Ren") for form in FORMATS),
    *(["fight", "show", "--round", number] for number in ("1", "2", "last")),
    *(["fight", "status", "--format", form] for form in ("text", "json")),
    ["fight", "status", "--view", "Ren"],
    ["fight", "list"],
    ["fight", "export"],
    ["fight", "post", "Ren"],
    ["simulate", "--seed", "1", "--replay", "1"],
    *(["coach", "Ren", "--seed", "1", "--effort", "1", "--view", who] for who in ("public", "Ren")),
]
SHOWS_NO_FIGHT = {
    *("demo", "resolve", "check", "sheet", "roll", "odds", "new", "verify", "import"),
    *("rules", "plugins", "schema", "new-rule", "completion", "backup", "restore", "entry"),
}
# `serve` is covered by its routes here, and `discord` by the same stories in tests/bot/test_secret_twins.py.
FRONT_ENDS = {"serve", "discord"}
# These answer the moderator. What they publish is what `show` gives.
MODERATORS = {"start", "resolve", "call", "undo", "join", "leave", "amend", "accept", "end"}
OPEN_ROUTES = {
    *("watch.table", "watch.round_text", "play.table", "play.post", "play.check", "play.echo"),
    *(f"submissions.{view}" for view in ("listing", "read", "save", "again", "withdraw")),
}
AIKOS_ID, RENS_ID = "a" * 16, "b" * 16

CALLS = {
    "damage": "damage Aiko 3",
    "heal": "heal Aiko 3",
    "set": "set Aiko {pool} 7",
    "move": "move Aiko to 3, 4",
    "note": "note a canary",
    "modifier": "modifier Aiko {number} +2",
    "status": "status Aiko {status}",
    "lift": "lift Aiko {status}",
    "forbid": "forbid Aiko dodge",
    "trigger": "trigger Aiko",
    "adjust": "adjust Aiko 1 {number} +2",
}
WORDS = {
    "ninpocho": {"pool": "cp", "number": "accuracy", "status": "bleeding"},
    "d20_rp": {"pool": "chakra", "number": "damage", "status": "prone"},
    "pow_agl": {"pool": "chakra", "number": "pow", "status": "restrained"},
}


def sending_pages(client, url):
    """Ren sends in what bears a secret's name, then opens and withdraws it, and tries Aiko's too."""
    pages = [client.get(url)]
    for what, text in (("technique", "name: Canary\nrank: C"), ("sheet", "name: Ren\ntechniques: [Canary]")):
        pages.append(client.post(f"{url}/read", data={"what": what, "pasted": text, "is_yaml": "on"}))
        sent = {"what.0": what, "yaml.0": text, "do": "save"}
        pages.append(client.post(f"{url}/save", data=sent, follow_redirects=True))
        pages.append(client.get(f"{url}/again?id={RENS_ID}"))
        pages.append(client.post(f"{url}/withdraw?id={RENS_ID}", follow_redirects=True))
    assert {page.status_code for page in pages} == {200}
    pages.append(client.get(f"{url}/again?id={AIKOS_ID}"))
    pages.append(client.post(f"{url}/withdraw?id={AIKOS_ID}", follow_redirects=True))
    return pages


def all_that_ren_gets():
    got = {}
    client = make_application(Path(), Address()).test_client()
    token = Store(Path()).links.issue("Ren")
    number = Store(Path()).fight().progress().round
    pages = [client.get(path) for path in ("/", f"/play/{token}/")]
    pages += [client.get(f"/round/{each}.{form}") for each in (1, 2) for form in FORMATS]
    for path in ("echo", "check", "post"):
        for text in ("atack Aiko", "attack Aiko"):
            sent = {"text": text, "round": number}
            pages.append(client.post(f"/play/{token}/{path}?fight=bridge", data=sent, follow_redirects=True))
    pages += sending_pages(client, f"/play/{token}/send")
    for place, page in enumerate(pages):
        got[f"page {place}"] = page.status + unkeyed(page.text).replace(token, "")
    got["poll"] = pages[0].headers["ETag"]
    for words in ASKED:
        result = CliRunner().invoke(main, words, input="attack Aiko", catch_exceptions=False)
        got[" ".join(words)] = f"{result.exit_code} {result.output}"
    return got


@pytest.fixture
def twins(tmp_path, monkeypatch):
    """Plays a story for each of two secrets, from the same seed, and compares what Ren gets."""
    monkeypatch.setattr(service, "secrets", SimpleNamespace(token_hex=lambda size: "c0ffee00" * 4))
    monkeypatch.setattr(submissions, "secrets", SimpleNamespace(token_hex=lambda size: RENS_ID))
    noon = datetime(2020, 1, 1, 12, tzinfo=UTC)
    monkeypatch.setattr(submissions, "datetime", SimpleNamespace(now=lambda zone: noon))
    folders = count()

    def told(story, secret):
        folder = tmp_path / str(next(folders)) / "pine"
        folder.mkdir(parents=True)
        os.chdir(folder)
        story(secret)
        return all_that_ren_gets()

    def compare(story, one, other):
        first, second = told(story, one), told(story, other)
        for asked in first:
            assert first[asked].splitlines() == second[asked].splitlines(), asked

    return compare


def start():
    fight("start", "bridge", "Aiko", "vs", "Ren")


def pass_round(**posts):
    stored = Store(Path()).fight()
    number = stored.progress().round
    while (progress := stored.progress()).round == number:
        for name in progress.missing:
            stored.post(name, posts.get(name, "pass"), number)
        stored.resolve()


def test_every_command_is_covered():
    assert set(COMMANDS) == SHOWS_NO_FIGHT | {words[0] for words in ASKED} | FRONT_ENDS
    assert set(fight_commands.commands) == MODERATORS | {words[1] for words in ASKED if words[0] == "fight"}


def test_every_route_is_covered_or_behind_the_moderators_link():
    set_up("d20_rp")
    rules = make_application(Path(), Address()).url_map.iter_rules()
    unguarded = {rule.endpoint for rule in rules if not rule.rule.startswith("/moderate/<token>")}
    assert unguarded == OPEN_ROUTES | {"static"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_call_is_covered(ruleset):
    known = {verb.pattern.split()[0] for verb in load_rules(ruleset, [], Path()).calls}
    assert known <= {*CALLS, "accept", "side"}  # `accept` makes the calls of `adjust`.


def test_a_sides_name_cannot_be_secret():
    set_up("d20_rp")
    start()
    assert "can't be secret" in refused("call", "side Aiko is Canaries", "--secret")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_secret_calls_of_every_kind(twins, ruleset):
    known = {verb.pattern.split()[0] for verb in load_rules(ruleset, [], Path()).calls}

    def story(made):
        set_up(ruleset)
        start()
        pass_round()
        post("Aiko", "attack Ren")
        for name, call in CALLS.items():
            if made and name in known:
                fight("call", *call.format(**WORDS[ruleset]).split(), "--secret", "--why", "canary")

    twins(story, False, True)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_unplayed_post_and_its_preview(twins, ruleset):
    def story(text):
        set_up(ruleset)
        start()
        post("Aiko", text)
        fight("resolve", "--dry-run", "--pass", "Ren")

    twins(story, "attack Ren", "Ember at Ren")


def test_a_private_sheet(twins):
    def story(technique):
        set_up("ninpocho")
        edit("techniques/all.yaml", "\n", f"\n{technique}: {{kind: ninjutsu, rank: C, cp: 9, damage: 900}}\n")
        edit("characters/0.yaml", "[Ember]", f"[{technique}]")
        start()
        pass_round()

    twins(story, "Canary", "Linnet")


def test_anothers_submission(twins):
    def story(sent):
        set_up("ninpocho")
        start()
        if sent:
            submissions.Submissions(Path()).send("Aiko", [Proposal("technique", "name: Canary")], ["Canary"])
            Path(f"submissions/{RENS_ID}.json").rename(f"submissions/{AIKOS_ID}.json")

    twins(story, False, True)


def test_which_genjutsu_was_used(twins):
    def story(name):
        set_up("ninpocho")
        write(
            "techniques/more.yaml",
            f"{name}: {{kind: genjutsu, subtype: visual, rank: C, cp: 9, damage: 9}}\n",
        )
        edit("characters/0.yaml", "[Ember]", f"[{name}]")
        start()
        pass_round(Aiko=f"{name} at Ren")

    twins(story, "Canary", "Linnet")


@pytest.mark.parametrize("ruleset", ["ninpocho", "pow_agl"])
def test_a_hidden_fighters_place(twins, ruleset):
    def story(x):
        set_up(ruleset)
        start()
        fight("call", "status", "Aiko", "stealth")
        fight("call", "move", "Aiko", "to", f"{x},", "4", "--secret")
        pass_round()

    twins(story, 3, 9)


def test_whom_a_genjutsu_was_for(twins):
    def story(target):
        set_up("ninpocho", ("Aiko", "Ren", "Bo", "Cho"))
        edit("techniques/all.yaml", "kind: ninjutsu", "kind: genjutsu, subtype: visual")
        edit("techniques/all.yaml", "damage: 300", "effects: [{modifier: dodge, value: -2}]")
        fight("start", "bridge", "Aiko", "vs", "Ren", "Bo", "Cho")
        pass_round(Aiko=f"Ember at {target}", Ren="if Bo is targeted, then attack Aiko")

    twins(story, "Bo", "Cho")


@pytest.mark.parametrize(
    ("item", "text"),
    [
        ("type: trap, damage: 500", "arm NAME when hit"),
        (
            "type: poison, poison: injury, lasts: 2 rounds, effects: [{drain: 100}]",
            "use NAME on Blade\nattack",
        ),
    ],
)
def test_which_trap_or_poison_was_used_while_hidden(twins, item, text):
    def story(name):
        set_up("ninpocho")
        kit = f"items: [{{name: {name}, {item}}}]\nweapons: [{{name: Blade, type: slashing, equipped: true}}]"
        edit("characters/0.yaml", "techniques:", f"{kit}\ntechniques:")
        start()
        fight("call", "status", "Aiko", "stealth")
        fight("call", "modifier", "Ren", "awareness", "-100")
        pass_round(Aiko=text.replace("NAME", name))
        pass_round()

    twins(story, "Canary", "Linnet")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_secret_call_opens_no_round_when_the_fight_ends(ruleset):
    set_up(ruleset)
    start()
    pass_round()
    fight("call", "damage", "Aiko", "3", "--secret")
    fight("end")
    assert [each["number"] for each in record()["rounds"]] == [1]
