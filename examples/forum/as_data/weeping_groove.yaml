items:
  Weeping Groove:
    type: augment
    effects:
      - {modifier: suppression_chance, value: -100%}
      - {when: I inflict bleeding, if: technique is taijutsu, on: target, damage: 1% of target max hp per target stack of bleeding}
    reminders:
      - {when: I hit, text: "Against Bleeding at rank 5, a hit has a 6% chance (30% at most) to deal its damage at once, once an action."}
