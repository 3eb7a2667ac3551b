ruleset: d20_rp
fighters:
  - &equal {name: Red 1, team: Red, level: 10, rank: chuunin, mods: {str: 4, dex: 4, con: 3, int: 1, wis: 2}}
  - {<<: *equal, name: Red 2, team: Red}
  - {<<: *equal, name: Blue 1, team: Blue}
  - {<<: *equal, name: Blue 2, team: Blue}
