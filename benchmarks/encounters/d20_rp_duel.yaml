ruleset: d20_rp
fighters:
  - &equal {name: Aiko, level: 10, rank: chuunin, mods: {str: 4, dex: 4, con: 3, int: 1, wis: 2}}
  - {<<: *equal, name: Ren}
