name: Salt Pillar
kind: ninjutsu
rank: A
subtype: earth
cp: 1790
maintain: 895
accuracy: -2
bind: {escape: 12%, ap: 2.5, dodge: -4}
effects:
  - {forbid: everything}
  - {when: I take damage, end: true}
  - {when: I am attacked, if: attacker is caster, end: true}
  - {when: I take damage, on: self, if: my hp lost this round over 12%, end: true}
  - {when: I use a technique, on: self, if: my cp lost this round over 12%, end: true}
master:
  cp: 2060
  maintain: 1030
  accuracy: -1
  effects:
    - {forbid: everything}
    - {when: I take damage, end: true}
    - {when: I am attacked, if: attacker is caster, end: true}
    - {when: I take damage, on: self, if: my hp lost this round over 12%, end: true}
    - {when: I use a technique, on: self, if: my cp lost this round over 12%, end: true}
    - {when: it ends, modifier: ap_cost, value: 15%, lasts: 10s}
