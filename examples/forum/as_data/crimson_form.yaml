abilities:
  Crimson Form:
    style: physical
    choose: {effect: [Red Thread]}
    defines:
      Threaded:
        description: Red Thread has worked on them this round.
        per_user: true
        effects: [{when: I suffer bleeding, if: I have at least 2 stacks of bleeding, apply: Cut Deep}]
      Cut Deep: {description: Their bleeding has been above rank 1 since., per_user: true}
      Bled Dry: {description: The hit found their bleeding too high to push up.}
    effects:
      - {when: I hit, if: target has at least 5 stacks of bleeding, apply: Bled Dry, on: target, ends: a round ends}
      - {when: I hit, if: target has at most 4 stacks of bleeding, end: Bled Dry, on: target}
      # A cut that leaves them at rank 2 or less found them back at rank 1.
      - when: I inflict bleeding
        if: target has my Cut Deep and target has at most 2 stacks of bleeding
        uses: 1 per battle per target
        end: Threaded
        on: target
      - when: I inflict bleeding
        if: [effect is Red Thread, technique is slashing, target has no Bled Dry, target has at most 0 stacks of my Threaded]
        chance: 25%
        on: target
        effects: [{damage: 100% of damage dealt, if: technique is not critical}, {apply: Threaded, ends: a round ends}]
