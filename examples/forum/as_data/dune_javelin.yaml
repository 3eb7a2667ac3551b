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
specials:
  aimed: {times: 2, accuracy: +1, damage: -6%}
  heavy: {times: 2, accuracy: -1, damage: +6%}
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
    reminders:
      - Accuracy gained or lost by reshaping is dodge against damage that spills past the screen.
      - If it is destroyed, twice its suppression chance gives the attacker -3 dodge for the next action at them.
