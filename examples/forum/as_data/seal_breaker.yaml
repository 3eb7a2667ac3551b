abilities:
  Seal Breaker:
    effects:
      - {cancel: melee, lead: 25}
