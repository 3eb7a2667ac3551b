abilities:
  Seven Furnaces:
    mode: true
    stages: 7
    effects:
      - {modifier: cp_cost, value: -12%, only: unarmed}
      - {modifier: auto_dodge, value: 6%}
      - {modifier: bleeding_damage, value: -1, if: stage at least 2}
      - {when: a round starts, heal: 3% of my max hp, if: stage at least 3}
      - {when: a round starts, heal: 3% of my max cp, pool: cp, if: stage at least 4}
      - {modifier: damage, value: 12%, cap: 65%, only: unarmed, if: stage at least 5}
      - {modifier: accuracy, value: 1.5, if: stage at least 6}
      - {modifier: dodge, value: 1.5, if: stage at least 6}
      - {modifier: max_ap, value: 1, if: stage at least 7}
      - {modifier: genjutsu_save, value: 3, if: stage at least 7}
    reminders:
      - From the second furnace, called shot penalties count as one rank lower, and so does bleeding when it is rested off.
      - From the second furnace, once a battle, a rest of 40% of the round's AP clears all of both.
      - From the sixth furnace, the user can tell clones on sight.
