"""A campaign in the current folder, run by the commands. Its fighters are too sturdy to fall by chance."""

import json
from pathlib import Path

from tests.command_line import kumite, refusal

RULESETS = ("ninpocho", "d20_rp", "pow_agl")
_STATS = "agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100"
SHEETS = {
    "ninpocho": f"rank: C\nstats: {{{_STATS}}}\nmax: {{hp: 90000}}\n",
    "d20_rp": "level: 10\nrank: chuunin\nmods: {str: 3, dex: 5, con: 2}\nmax: {hp: 900, chakra: 90}\n",
    "pow_agl": "stats: {pow: 10, agl: 10, sol: 10}\nchakra: 100\nmax: {injury: 900}\n",
}
TECHNIQUES = {
    "ninpocho": "Ember: {kind: ninjutsu, rank: C, cp: 100, damage: 300}\n",
    "d20_rp": "Ember: {kind: ninjutsu, rank: C, seals: 2}\n",
    "pow_agl": "Ember: {kind: ninjutsu, chakra: 5, pow: 2}\n",
}


def write(path, text):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    write(path, text.replace(old, new, 1))


def set_up(ruleset, names=("Aiko", "Ren", "Bo Lin")):
    write("campaign.yaml", f"ruleset: {ruleset}\n")
    write("techniques/all.yaml", TECHNIQUES[ruleset])
    for place, name in enumerate(names):
        write(f"characters/{place}.yaml", f"name: {json.dumps(name)}\n{SHEETS[ruleset]}techniques: [Ember]\n")


def begin(ruleset):
    set_up(ruleset)
    return fight("start", "bridge", "Aiko", "vs", "Ren")


def fight(*words, **options):
    return kumite("fight", *words, **options)


def refused(*words, **options):
    result = fight(*words, status=1, **options)
    assert not result.stdout
    return result.stderr


def post(name, text, *words):
    return fight("post", name, *words, input=text)


def status():
    return json.loads(fight("status", "--format", "json", "--view", "moderator").stdout)


def record(viewer="public"):
    return json.loads(fight("show", "--format", "json", "--view", viewer).stdout)


def events(viewer="public", kind=None):
    told = [event for played in record(viewer)["rounds"] for event in played["events"]]
    return [event["text"] for event in told if kind in (None, event["kind"])]


def pool(name, kind="hp"):
    return record("moderator")["rounds"][-1]["fighters"][name]["pools"][kind]["now"]


def attack(name):
    """A post that is legal in any ruleset. `take` answers what is incoming, where that must come first."""
    statuses = record("moderator")["rounds"][-1]["fighters"][name]["statuses"]
    answers = ["take" for each in statuses if each["name"].startswith("incoming")]
    return "\n".join([*answers, f"attack {'Aiko' if name == 'Ren' else 'Ren'}"])


def play_round():
    number = status()["round"]
    while (now := status())["round"] == number:
        for name in now["missing"]:
            post(name, attack(name), "--round", number)
        fight("resolve")


def exported(viewer="moderator"):
    write(f"{viewer}.yaml", fight("export", "--view", viewer).stdout)
    return f"{viewer}.yaml"


def fault_in(path):
    return refusal("verify", path)
