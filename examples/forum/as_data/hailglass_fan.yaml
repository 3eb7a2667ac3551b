name: Hailglass Fan
kind: ninjutsu
rank: C
subtype: ice
cp: 425
hits: 6
hits_a_target: 6
damage: 215
accuracy: +1
defines:
  Deep Chill: {stacks: 2, lasts: 10s, refreshes: true, effects: [{modifier: dodge_cap, value: -1}]}
effects:
  - when: each hit
    chance: 4%
    effects: [{status: bleeding, at_most: 1}, {apply: Deep Chill, chance: 17%}]
master:
  cp: 530
  hits: 7
  damage: 270
  effects:
    - when: each hit
      chance: 5%
      effects: [{status: bleeding, at_most: 1}, {apply: Deep Chill, chance: 23%}]
specials:
  sleet burst: {cp: +25%, damage: -15%, targets: +1, without: hits_a_target, hits: 6}
  closed fan:
    cp: +25%
    without: [effects, hits_a_target]
    hits: 1
    damage: 100% of damage
    accuracy: =-3
    effects: [{chance: 17%, effects: [{status: bleeding}, {apply: Deep Chill, chance: 17%}]}]
    master:
      effects: [{chance: 23%, effects: [{status: bleeding}, {apply: Deep Chill, chance: 23%}]}]
