name: Falling Heron Cut
kind: taijutsu
rank: B
subtype: slashing
cp: 520
damage: 1560
accuracy: -1
effects: [{status: bleeding, chance: 20%}]
master:
  cp: 650
  damage: 1950
  effects: [{status: bleeding, chance: 26%}]
specials:
  low wing: {cp: +15%, accuracy: +1}
