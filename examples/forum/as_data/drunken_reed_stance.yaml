name: Drunken Reed Stance
kind: buff
type: style
rank: C
chakra: 25  # The first turn's upkeep.
upkeep: 25
effects:
  - {modifier: agl, value: 10, only: dodge}
  - {modifier: pow, value: 5, only: physical attack}
