abilities:
  Thrifty Casting:
    effects:
      - {modifier: cp_cost, value: -12%, only: jutsu}
      - {modifier: special_cost, value: -50%}
