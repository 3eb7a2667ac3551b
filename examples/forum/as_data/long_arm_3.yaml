abilities:
  Long Arm 3:
    effects:
      - {modifier: range, value: 25%, only: thrown}
      - {modifier: pow, value: 4, only: thrown attack}
      - {modifier: agl, value: 6, only: thrown attack}
      - {cancel: thrown, lead: 45}
      - {cancel: melee, lead: 25}
      - {waive: chakra, only: basic attack, uses: 1 per turn}
