name: Static Mantle
kind: ninjutsu
rank: C
element: lightning
if: target is me
cp: 400
maintain: 200
effects:
  - {counts_as: chakra armor}
  - {modifier: dodge, value: 1}
  - {modifier: damage, value: 5%, if: technique is lightning}
master:
  cp: 500
  maintain: 250
  effects:
    - {counts_as: chakra armor}
    - {modifier: dodge, value: 2}
    - {modifier: damage, value: 10%, if: technique is lightning}
