abilities:
  Sworn Rival:
    choose: {rival: enemy}
    final_choice: true
    effects:
      - {modifier: damage, value: 15%, if: target is rival}
      - {modifier: accuracy, value: 2, if: target is rival}
      - {modifier: genjutsu_dc, value: 2, if: target is rival}
      - {modifier: auto_dodge, value: 8%, if: attacker is rival}
      - {modifier: dodge, value: -3, if: attacker is not rival}
      - {modifier: genjutsu_save, value: -3, if: attacker is not rival}
      - when: I hit or I miss
        if: target is enemy and target is not rival and target is not clone
        end: true
