name: Understudy
kind: taijutsu
subtype: puppet
rank: E
reflexive: true
uses: 1 per round
effects: [{modifier: damage_reduction, value: 25%, lasts: next attack}]
master:
  effects: [{modifier: damage_reduction, value: 35%, lasts: next attack}]
reminders:
  - It costs CP equal to half of the damage prevented.
  - The puppet takes a called shot at +25%, or +20% at rank 2, which can break it. A broken puppet can't be used.
  - A packed puppet may be pulled out and equipped for it, which sheathes whatever was held.
