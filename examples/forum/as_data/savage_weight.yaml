abilities:
  Savage Weight:
    effects:
      - {modifier: damage, value: 12%, if: technique is melee}
    reminders:
      - {when: I hit, text: Neither damage reduction nor a barrier stops the extra 12% of a melee attack.}
