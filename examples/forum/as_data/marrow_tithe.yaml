abilities:
  Marrow Tithe:
    effects:
      - when: I hit
        if: target is not a minion
        uses: 1 per round
        effects:
          # A point of HP modifier is worth the Stamina in HP.
          - {damage: 300% of target stamina, on: target}
          - {modifier: hp_modifier, value: -3, on: target, stacks: 99}
          - {modifier: hp_modifier, value: 3, on: self, stacks: 99}
    reminders:
      - {when: I hit, text: A natural 20 after the round's first hit takes another 3 points.}
