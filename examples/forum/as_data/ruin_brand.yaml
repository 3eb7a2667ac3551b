abilities:
  Ruin Brand:
    mode: true
    cost: {ap: 0}  # The text gives no cost for lighting it, and no names for its eight effects.
    choose: {brand: [Shadow, Fury, Hide, Mind, Flesh, Well, Wind, Blight]}
    final_choice: true
    effects:
      - {modifier: stealth_saves, value: 1, if: brand is Shadow}
      - {modifier: hit_grade, value: 3, if: brand is Fury}
      - {modifier: pierce, value: 100%, if: brand is Fury}
      - {modifier: damage_reduction, value: 6%, if: brand is Hide}
      - {modifier: genjutsu_reduction, value: 6%, if: brand is Hide}
      - {when: a round starts, heal: 4%, if: brand is Flesh}
      - {when: a round starts, chance: 55%, cure: random bleeding or called shot, if: brand is Flesh}
      - {immune: hp recovery, if: brand is Flesh}
      - {immune: cp recovery, if: brand is Well}
      - {when: a round starts, heal: 7%, pool: cp, if: brand is Well}
      - {modifier: auto_dodges, value: 1, if: brand is Wind}
      - {modifier: hit_grade, value: -3, if: brand is Wind}
      - {modifier: potency, value: 1, if: brand is Blight}
      - {when: a round starts, damage: 3%, if: brand is Blight}
    reminders:
      - "Shadow: no other way back into stealth works."
      - "Fury: nothing else that lessens damage counts against the bearer either, and they take no reflexive action."
      - "Hide: the bearer's damage buffs are halved, and so are those of whatever bypasses the reduction."
      - "Mind: Genjutsu ignore sense slots, with at most 3 maintained on one victim."
      - "Blight: a percent debuff is stronger by 6%, not the 5% played, and one that stacks gains half."
