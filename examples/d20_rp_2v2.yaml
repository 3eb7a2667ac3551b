# Two against two on a ferry: weapons, Ninjutsu, seals across turns, clones and a Genjutsu.
ruleset: d20_rp
seed: 121

techniques:
  Lantern Burst: {kind: ninjutsu, rank: C, seals: 4, element: fire}
  Undertow: {kind: ninjutsu, rank: B, seals: 12, damage: 3d8, element: water}
  Paper Maze: {kind: genjutsu, rank: C, seals: 3}

fighters:
  - name: Aiko
    team: Passengers
    level: 18
    rank: chuunin
    mods: {str: 4, dex: 7, con: 6, int: 1, wis: 5}
    weapons: [Katana, {name: Tanto, size: tiny}]
    feats: [weapon focus, two weapon fighting]
    imbue: 5
    techniques: [Lantern Burst]
  - name: Haru
    team: Passengers
    level: 16
    rank: chuunin
    mods: {dex: 4, con: 5, int: 8, wis: 4}
    techniques: [Paper Maze, Pebble Volley]
  - name: Ren
    team: Pirates
    level: 17
    rank: chuunin
    mods: {str: 8, dex: 3, con: 7, wis: 2}
    feats: [chakra focus strength]
    techniques: [Heron Sweep]
  - name: Sumi
    team: Pirates
    level: 18
    rank: chuunin
    bloodline: weak
    mods: {str: 1, dex: 5, con: 4, int: 2, wis: 7}
    tools: {poison smoke bomb: 1}
    techniques: [Undertow]

rounds:
  - Aiko: Lantern Burst at Sumi
    Haru: Paper Maze at Ren
    Ren: [focus strength, Heron Sweep at Aiko]
    Sumi: [defend by substitution, Undertow at Aiko]
  - Aiko: [imbue Katana, attack Sumi with Katana]
    Haru: clone 1
    Ren: attack Haru
    # Sumi posts nothing, and so finishes the seals.
  - Aiko: attack Sumi with Katana and Tanto
    Haru: throw 3 shuriken at Sumi
    Ren: attack Aiko
    Sumi: use poison smoke bomb at Haru
  - Aiko: [stop imbuing, attack Ren with Katana]
    Haru: Pebble Volley at Ren
    Ren: use explosive tag at Aiko and Haru
    Sumi: throw 2 kunai at Haru
