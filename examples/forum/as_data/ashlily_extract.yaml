items:
  Ashlily Extract:
    type: poison
    poison: injury
    uses: 3
    lasts: 8 rounds
    effects:
      - {modifier: accuracy, value: [0, -1, -2, -3, -4, -3, -2, -1]}
      - {modifier: dodge, value: [0, -1, -2, -3, -4, -3, -2, -1]}
