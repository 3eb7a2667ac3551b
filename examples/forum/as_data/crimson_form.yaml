abilities:
  Crimson Form:
    style: physical
    choose: {effect: [Red Thread]}
    defines:
      Threaded:
        description: Red Thread has worked on them this round.
        effects: [{when: I suffer bleeding, if: I have at least 2 stacks of bleeding, apply: Cut Deep}]
      Cut Deep: {description: Their bleeding has been above rank 1 since.}
    effects:
      # A cut that leaves them at rank 2 or less found them back at rank 1.
      - when: I inflict bleeding
        if: target has Cut Deep and target has at most 2 stacks of bleeding
        uses: 1 per battle per target
        end: Threaded
        on: target
      - when: I inflict bleeding
        if: effect is Red Thread and technique is slashing and target has no Threaded
        chance: 25%
        on: target
        effects: [{damage: 100% of damage dealt, if: technique is not critical}, {apply: Threaded, ends: a round ends}]
