name: Collector's Pin
kind: taijutsu
rank: A
subtype: piercing
cp: 1720
maintain: 860
lasts: 30s
bind: {escape: 20%, ap: 2.5, dodge: -2}
effects:
  - {when: a round starts, chance: 34%, damage: 3%}
  - {when: I take damage, end: true}
  - {when: I am attacked, if: attacker is caster, end: true}
  - {when: I take damage, on: self, if: my hp lost this round over 12%, end: true}
master:
  cp: 2080
  maintain: 1040
  accuracy: 1
  effects:
    - {when: a round starts, chance: 42%, damage: 4%}
    - {when: I take damage, end: true}
    - {when: I am attacked, if: attacker is caster, end: true}
    - {when: I take damage, on: self, if: my hp lost this round over 12%, end: true}
