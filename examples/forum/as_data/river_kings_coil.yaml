name: River King's Coil
kind: ninjutsu
rank: A
subtype: water
cp: 2180
damage: 4350
boosts: [{modifier: full_seals, value: 1}]
defines:
  Undertow:
    effects:
      - {status: suppression}
choose: {sequel: technique}
effects:
  - {apply: Undertow, chance: 35%}
  - &sequel
    when: I inflict suppression
    post: sequel at target
    provided: technique is water and technique is ninjutsu
    boosts: [{modifier: accuracy, value: 3}]
master:
  cp: 2720
  damage: 5450
  effects: [{apply: Undertow, chance: 43%}, *sequel]
specials:
  elver swarm:
    without: effects
    hits: 3
    damage: 33.3333%
    reminders: Each young eel may bind in place of biting, which the moderator plays from the text.
  coiled guard: {reflexive: true, anytime: true, barrier: {hp: 115% of damage, single: true}}
