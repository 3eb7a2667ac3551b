name: Understudy
kind: taijutsu
subtype: puppet
rank: E
reflexive: true
uses: 1 per round
if: I have below 3 stacks of weapon
effects:
  - {modifier: damage_reduction, value: 25%, lasts: next attack}
  - {called_shot: weapon, chances: [45%, 40%, 35%], on: self}
master:
  effects:
    - {modifier: damage_reduction, value: 35%, lasts: next attack}
    - {called_shot: weapon, chances: [40%, 35%, 30%], on: self}
reminders:
  - It costs CP equal to half of the damage prevented.
  - A packed puppet may be pulled out and equipped for it, which sheathes whatever was held.
