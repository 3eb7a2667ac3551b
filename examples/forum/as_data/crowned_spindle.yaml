name: Crowned Spindle
kind: ninjutsu
rank: A
cp: 2200  # The text gives no cost. This is the usual one of rank A.
damage: 4500
master: {damage: 5600}
specials:
  melee: {aim: melee}
  ranged: {aim: ranged}
  area: {targets: 3, damage: 75%}
  rewind: {damage: -6%, cp: -10%, accuracy: +1, times: 2}
reminders:
  - Its secondary effects, which the text doesn't list, have odds of 35%, or 45% at rank 2.
  - A second special action is mandatory, and the text doesn't give it.
