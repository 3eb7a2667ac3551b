"""The lines that a sheet lets its fighter post, with roles for names, for a search of tactics to try."""

from collections.abc import Iterator

from kumite import hook
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet
from kumite_d20_rp.engine.minions import recruits_of
from kumite_d20_rp.engine.tools import packed

_ANYONES = (
    "grapple enemy",
    "hold enemy",
    "throw enemy",
    "escape",
    "stand up",
    "release ally",
    "defend by substitution",
    "defend by best",
    "shunshin",
    "shunshin attack enemy from 30 feet",
)
_FOR_TOOL = {
    "kunai": ("throw kunai at enemy", "throw 3 kunai at enemy", "pick up 2 kunai"),
    "shuriken": ("throw shuriken at enemy", "throw 3 shuriken at enemy", "pick up 2 shuriken"),
    "explosive tag": ("use explosive tag at enemy", "set explosive tag for enemy", "detonate"),
    "explosive tag trap": ("set explosive tag for enemy", "detonate"),
    "ration pill": ("eat ration pill",),
}


@hook
def post_options(fight: Fight, fighter: Fighter) -> Iterator[str]:
    sheet = fighter.sheet
    yield from _attacks(sheet)
    yield from _ANYONES
    if any(feat.startswith(("chakra focus", "master")) for feat in sheet.feats):
        yield from ("focus speed", "focus strength")
    if sheet.imbue:
        yield from (f"imbue {weapon.name}" for weapon in sheet.weapons)
    for tool, count in packed(sheet).items():
        if count:
            yield from _FOR_TOOL.get(tool, (f"use {tool} at enemy",))
    yield from _for_minions(fight, fighter)


def _attacks(sheet: Sheet) -> Iterator[str]:
    names = [weapon.name for weapon in sheet.weapons]
    yield "attack enemy"
    yield from (f"attack enemy with {name}" for name in names)
    if len(names) > 1:
        yield f"attack enemy with {names[0]} and {names[1]}"


def _for_minions(fight: Fight, fighter: Fighter) -> Iterator[str]:
    own = [each.name for each in (*fighter.sheet.puppets, fighter.sheet.summon) if each]
    clones = 0
    for recruit in recruits_of(fight, fighter):
        if (called := recruit.called[0]) in own:
            yield f"summon {called}"
        else:
            clones += 1
            yield from (f"clone {clones}", f"clone {clones} solid")
        yield from (f"{called}: {line}" for line in _attacks(recruit.sheet(fighter)))
    if clones:
        yield "clone replacement"
