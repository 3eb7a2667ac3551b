abilities:
  Callused Hide:
    effects:
      - {modifier: damage_reduction, value: 4%}
      - {when: I am hit, if: incoming is not illusionary, adapt: damage_reduction, value: 3%, to: type, stacks: 6}
