name: Leaden Limbs
kind: genjutsu
type: combat
rank: B
chakra: 35
lasts: 3 actions
effects:
  - {modifier: pow, value: -10, only: physical attack}
  - {modifier: agl, value: -5, only: physical attack}
