abilities:
  Savage Weight:
    effects:
      - {modifier: unstoppable_damage, value: 12%, if: technique is melee}
