abilities:
  Bedside Manner:  # The text gives only one of the effects to pick from.
    style: either
    choose: {effect: [Slow Remedy]}
    effects:
      - when: I heal someone
        if: effect is Slow Remedy and technique is medical
        regain: 12% of hp healed
        on: target
        lasts: 3 rounds
