ruleset: pow_agl
fighters:
  - &red {name: Red 1, team: Red, stats: {pow: 14, agl: 14, sol: 10}, chakra: 100}
  - {<<: *red, name: Red 2}
  - &blue {name: Blue 1, team: Blue, stats: {pow: 10, agl: 10, sol: 10}, chakra: 100}
  - {<<: *blue, name: Blue 2}
