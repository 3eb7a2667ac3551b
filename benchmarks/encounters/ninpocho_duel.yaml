ruleset: ninpocho
fighters:
  - &equal {name: Aiko, rank: C, stats: {agility: 150, stamina: 150, ninjutsu: 150, taijutsu: 150, genjutsu: 150, chakra_control: 150}}
  - {<<: *equal, name: Ren}
