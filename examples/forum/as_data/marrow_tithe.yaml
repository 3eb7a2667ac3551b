abilities:
  Marrow Tithe:
    effects:
      # The round's first hit. If it is a natural 20, the second effect takes the tithe instead.
      - when: I hit
        uses: 1 per round
        effects:
          - if: target is not a minion and natural below 20
            effects:
              # A point of HP modifier is worth the Stamina in HP.
              - {damage: 300% of target stamina, on: target}
              - {modifier: hp_modifier, value: -3, on: target, stacks: 99}
              - {modifier: hp_modifier, value: 3, on: self, stacks: 99}
      - when: I hit
        if: target is not a minion and natural 20
        effects:
          - {damage: 300% of target stamina, on: target}
          - {modifier: hp_modifier, value: -3, on: target, stacks: 99}
          - {modifier: hp_modifier, value: 3, on: self, stacks: 99}
