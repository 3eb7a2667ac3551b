import pytest

# Aiko: 17 HP, attack +10, +1 damage. Ren: 21 HP, block +12.
DUEL = """\
ruleset: d20_rp
techniques:
  Ember Shot: {kind: ninjutsu, rank: C, seals: 4}
fighters:
  - name: Aiko
    level: 10
    rank: chuunin
    mods: {str: 3, dex: 5, con: 2, int: 1, wis: 4}
    techniques: [Ember Shot]
  - {name: Ren, level: 12, rank: chuunin, mods: {str: 6, dex: 2, con: 4, int: 0, wis: 1}}
rounds:
  - Aiko: attack Ren
dice:
  Aiko: {initiative: 15, attack: 15, damage: 3}
  Ren: {initiative: 1, defence: 2}
"""


@pytest.fixture
def duel(tmp_path, monkeypatch):
    """Writes the duel, with each `old, new` pair replaced, and gives its file name."""
    monkeypatch.chdir(tmp_path)

    def write(*pairs):
        text = DUEL
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "duel.yaml").write_text(text, encoding="utf-8")
        return "duel.yaml"

    return write
