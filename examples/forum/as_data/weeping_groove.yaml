items:
  Weeping Groove:
    type: augment
    effects:
      - {modifier: suppression_chance, value: -100%}
      - {when: I inflict bleeding, if: target has exactly 1 stacks of bleeding, on: target, damage: 1%}
      - {when: I inflict bleeding, if: target has exactly 2 stacks of bleeding, on: target, damage: 2%}
      - {when: I inflict bleeding, if: target has exactly 3 stacks of bleeding, on: target, damage: 3%}
      - {when: I inflict bleeding, if: target has exactly 4 stacks of bleeding, on: target, damage: 4%}
      - {when: I inflict bleeding, if: target has exactly 5 stacks of bleeding, on: target, damage: 5%}
    reminders:
      - {when: I hit, text: "Against Bleeding at rank 5, a hit has a 6% chance (30% at most) to deal its damage at once, once an action."}
