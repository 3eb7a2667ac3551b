abilities:
  Savage Weight:
    effects:
      - {modifier: damage, value: 12%, if: technique is melee}
      - {modifier: unstoppable_damage, value: 12%, if: technique is melee}
