ruleset: ninpocho
fighters:
  - &equal {name: Red 1, team: Red, rank: C, stats: {agility: 150, stamina: 150, ninjutsu: 150, taijutsu: 150, genjutsu: 150, chakra_control: 150}}
  - {<<: *equal, name: Red 2, team: Red}
  - {<<: *equal, name: Blue 1, team: Blue}
  - {<<: *equal, name: Blue 2, team: Blue}
