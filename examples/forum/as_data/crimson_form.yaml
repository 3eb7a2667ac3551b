abilities:
  Crimson Form:
    style: physical
    choose: {effect: [Red Thread]}
    effects:
      - when: I inflict bleeding
        if: effect is Red Thread and technique is slashing
        chance: 25%
        uses: 1 per round per target
        damage: 100% of damage dealt
        on: target
    reminders:
      - Once a battle, a victim who gets their bleeding back down to rank 1 is open to Red Thread one extra time.
