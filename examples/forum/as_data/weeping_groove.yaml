items:
  Weeping Groove:
    type: augment
    effects:
      - {modifier: suppression_chance, value: -100%}
      # At rank 5 too, where bleeding that is inflicted has nowhere higher to go.
      - {when: I inflict bleeding, if: technique is Weeping Groove, on: target, damage: 1% per target stack of bleeding}
    reminders:
      - {when: I hit, text: "Against Bleeding at rank 5, a hit has a 6% chance (30% at most) to deal its damage at once, once an action."}
      - when: I inflict bleeding
        text: >-
          If one action adds several ranks, only the top one's damage is taken on the spot: give the rest back.
          Whatever changes the victim's Bleed damage changes this too.
