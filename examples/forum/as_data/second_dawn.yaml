name: Second Dawn
kind: medical
rank: A
cp: 2380
uses: 1 per battle per target
barrier: {hp: 3850, resists: elemental}
lasts: 10s
effects: [{cure: poisoned}, {cure: bleeding, ranks: 2}]
master:
  cp: 2980
  barrier: {hp: 4800}
  effects: [{cure: poisoned}, {cure: bleeding, ranks: 3}]
specials:
  not today: {cp: +25%, reflexive: true}
reminders:
  - An unconscious target wakes with 6% of their maximum HP (12% at master), cleared of maintained effects.
  - Not Today is only for damage that would take the patient past -100% HP.
  - The barrier also stops passive damage, and spillover that would knock the patient out is cancelled.
  - A critical adds 25% to the barrier and clears all bleeding.
  - Its seals can't be shortened, and a patient gets it once a battle, whoever casts it.
