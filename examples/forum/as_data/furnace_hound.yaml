name: Furnace Hound
kind: ninjutsu
rank: B
element: fire
cp: 820
maintain: 410
effects:
  - creation: Hound
    hp: 2300
    ap: 4
    secondaries: -3
    actions: [{name: Bite, kind: ninjutsu, rank: B, ap: 2, damage: 610, seals: 0}]
    abilities: &embers
      - {name: Made of Embers, effects: [{modifier: damage_taken, value: 20%, only: water}]}
master:
  cp: 1020
  maintain: 510
  effects:
    - creation: Hound
      hp: 2875
      ap: 4
      secondaries: -2
      actions: [{name: Bite, kind: ninjutsu, rank: B, ap: 2, damage: 760, seals: 0}]
      abilities: *embers
