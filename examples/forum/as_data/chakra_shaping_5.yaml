abilities:
  Chakra Shaping 5:
    effects:
      - {waive: seals, cooldown: 4 turns}
      - {modifier: max_chakra, value: 120}
      - {modifier: pow, value: 6, only: ninjutsu attack}
      - {modifier: agl, value: 4, only: seals}
      - {modifier: range, value: 20%, only: ninjutsu}
