name: Kindred Effigy
kind: ninjutsu
rank: C
cp: 520
maintain: 260
effects:
  - &plain {clone: 1, hp: 14% of my max cp, cp: 14% of my max cp, secondaries: -5, can: [taijutsu], rank: D, mastered: false}
master:
  cp: 640
  maintain: 330
  effects:
    - &master {<<: *plain, hp: 16% of my max cp, cp: 16% of my max cp, secondaries: -4, mastered: true}
specials:
  two:
    without: effects
    effects: [{<<: *plain, clone: 2, split: true, secondaries: -6, rank: E}]
    master: {effects: [{<<: *master, clone: 2, split: true, secondaries: -5, rank: E}]}
  three:
    without: effects
    effects: [{<<: *plain, clone: 3, split: true, secondaries: -7, can: [basic strike]}]
    master: {effects: [{<<: *master, clone: 3, split: true, secondaries: -6, can: [basic strike]}]}
reminders:
  - Effigies of a base element that the user has know its jutsu in place of Taijutsu. Only one element is out at a time.
  - When one with an element is destroyed, its element's effect has a 17% chance, or 23% at master rank.
  - Each effigy past the first takes 5% off the group's secondary effects.
