items:
  Weeping Groove:
    type: augment
    defines:
      Opened: {description: The weapon has just raised their bleeding.}
      Weep:
        description: The damage of their rank of bleeding, with what a hurt heart adds.
        effects:
          - {if: target has exactly 1 stack of bleeding, damage: 1% + 0.01% per target bleeding damage bonus}
          - {if: target has exactly 2 stacks of bleeding, damage: 2% + 0.02% per target bleeding damage bonus}
          - {if: target has exactly 3 stacks of bleeding, damage: 3% + 0.03% per target bleeding damage bonus}
          - {if: target has exactly 4 stacks of bleeding, damage: 4% + 0.04% per target bleeding damage bonus}
          - {if: target has exactly 5 stacks of bleeding, damage: 5% + 0.05% per target bleeding damage bonus}
    effects:
      - {modifier: suppression_chance, value: -100%}
      # At rank 5 too, where bleeding that is inflicted has nowhere higher to go.
      - {when: I inflict bleeding, if: technique is Weeping Groove, on: target, apply: Opened, ends: a round ends}
      - when: I land a full hit
        if: [technique is Weeping Groove, target has at least 5 stacks of bleeding, target has no Opened]
        chance: 6% + 1% per my bleeding chance bonus up to 30%
        on: target
        apply: Weep
      - {when: I land a full hit, if: target has Opened, on: target, effects: [{end: Opened}, {apply: Weep}]}
