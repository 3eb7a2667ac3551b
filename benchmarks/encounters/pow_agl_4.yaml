ruleset: pow_agl
fighters:
  - &equal {name: Red 1, team: Red, stats: {pow: 10, agl: 10, sol: 10}, chakra: 1000}
  - {<<: *equal, name: Red 2, team: Red}
  - {<<: *equal, name: Blue 1, team: Blue}
  - {<<: *equal, name: Blue 2, team: Blue}
