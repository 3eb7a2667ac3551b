name: Dune Javelin
kind: ninjutsu
rank: B
subtype: sand
cp: 715
damage: 1950
effects: [{status: suppression, chance: 20%}]
master:
  cp: 895
  damage: 2450
  effects: [{status: suppression, chance: 27%}]
defines:
  Honed: {stacks: 2}
  Blunted: {stacks: 2}
  Grit: {effects: [{modifier: dodge, value: -3, lasts: next attack}]}
specials:
  aimed: {times: 2, accuracy: +1, damage: -6%, effects: [{apply: Honed, if: technique is barrier, ends: I have no barrier}]}
  heavy: {times: 2, accuracy: -1, damage: +6%, effects: [{apply: Blunted, if: technique is barrier, ends: I have no barrier}]}
  two strikes:
    hits: 2
    damage: 50%
    without: effects
    effects: [{when: each hit, chance: 14%, at_most: 1, status: suppression}]
    master:
      effects: [{when: each hit, chance: 17.5%, at_most: 1, status: suppression}]
  three strikes:
    hits: 3
    damage: 33.3333%
    without: effects
    effects: [{when: each hit, chance: 9.33%, at_most: 1, status: suppression}]
    master:
      effects: [{when: each hit, chance: 11.67%, at_most: 1, status: suppression}]
  dune screen:
    cp: +25%
    reflexive: true
    barrier: {hp: 115% of damage, single: true}
    effects:
      - {when: my barrier breaks, modifier: dodge, value: 1 per stack of Honed - 1 per stack of Blunted, ends: I am attacked}
      - {when: my barrier breaks, chance: 40%, apply: Grit, on: attacker}
    master:
      effects:
        - {when: my barrier breaks, modifier: dodge, value: 1 per stack of Honed - 1 per stack of Blunted, ends: I am attacked}
        - {when: my barrier breaks, chance: 54%, apply: Grit, on: attacker}
