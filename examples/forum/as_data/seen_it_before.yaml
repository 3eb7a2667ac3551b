abilities:
  Seen It Before:
    effects:
      - {when: I am attacked, if: incoming is jutsu, adapt: dodge, value: 1, stacks: 3, ends: I enter a style}
      - {when: I am attacked, adapt: genjutsu_save, value: 1, stacks: 3, ends: I enter a style}
