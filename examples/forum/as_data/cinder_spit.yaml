name: Cinder Spit
kind: ninjutsu
rank: E
subtype: fire
cp: 95
hits: 4
damage: 70
accuracy: -1
defines:
  Singe: {stacks: 3, lasts: 1 round, effects: [{modifier: damage_taken, value: 4%}]}
effects:
  - {when: each hit, needs: 3, apply: Singe}
specials:
  ranged: {cp: +15%, aim: ranged}
