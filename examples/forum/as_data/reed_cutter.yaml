name: Reed Cutter
kind: ninjutsu
rank: E
subtype: wind
cp: 105
damage: 275
accuracy: -1
defines:
  Paper Cut: {effects: [{status: bleeding}, {this_hit: +6%}]}
effects:
  - {when: each hit, chance: 5%, apply: Paper Cut}
master:
  cp: 130
  damage: 345
  effects:
    - {when: each hit, chance: 7%, apply: Paper Cut}
specials:
  split: {cp: +25%, damage: 75%, targets: 2}
