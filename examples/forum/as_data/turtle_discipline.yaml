abilities:
  Turtle Discipline:
    effects:
      - {modifier: stance_cost, value: -1}
      - {modifier: stance_steps, value: 1}
      - {modifier: damage_taken, value: -12%, if: I have defensive stance}
