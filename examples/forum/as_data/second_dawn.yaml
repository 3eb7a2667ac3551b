name: Second Dawn
kind: medical
rank: A
cp: 2380
uses: 1 per battle per target
barrier: {hp: 3850, resists: elemental}
lasts: 10s
boosts: [{modifier: full_seals, value: 1}, {modifier: damage, value: x1.25, if: technique is critical}]
effects:
  - {immune: passive damage}
  - {cure: poisoned}
  - {cure: bleeding, ranks: 2}
  - {cure: bleeding, ranks: 5, if: technique is critical}
master:
  cp: 2980
  barrier: {hp: 4800}
  effects:
    - {immune: passive damage}
    - {cure: poisoned}
    - {cure: bleeding, ranks: 3}
    - {cure: bleeding, ranks: 5, if: technique is critical}
specials:
  not today: {cp: +25%, reflexive: true}
reminders:
  - An unconscious target wakes with 6% of their maximum HP (12% at master), cleared of maintained effects.
  - Not Today is only for damage that would take the patient past -100% HP.
  - Spillover that would knock the patient out is cancelled.
  - A patient gets it once a battle, whoever casts it.
