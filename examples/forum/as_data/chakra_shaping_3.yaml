abilities:
  Chakra Shaping 3:
    effects:
      - {waive: action, only: buff, uses: 1 per scene}
      - {modifier: max_chakra, value: 60}
      - {modifier: pow, value: 4, only: ninjutsu attack}
      - {modifier: agl, value: 6, only: ninjutsu attack}
