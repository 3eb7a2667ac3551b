abilities:
  Shut Gate:
    description: It builds on Turtle Discipline, which gives three steps at 1 accuracy each.
    choose: {trade: [Dodge, Guard]}
    effects:
      - {modifier: stance_steps, value: 2, if: trade is Dodge}
      - {modifier: stance_steps, value: -1, if: trade is Guard}
      - {modifier: stance_dodge, value: -1, if: trade is Guard}
      - {modifier: damage_taken, value: -6% per stack of defensive stance, if: trade is Guard}
