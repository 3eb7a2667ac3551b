name: Bramble Cradle
kind: ninjutsu
rank: C
subtype: wood
cp: 480
maintain: 240
accuracy: -4
bind: {escape: 18%, ap: 1.5, dodge: -2}
effects:
  - {modifier: damage_taken, value: 15%, only: fire, ends: I am not bound}
  - {when: I am attacked, if: incoming is fire, end: true}
  - {when: I take damage, on: self, if: my hp lost this round over 12%, end: true}
master: {cp: 560, maintain: 280, accuracy: -3}
reminders:
  - The brambles have 1,280 HP, or 1,600 when mastered, which buffs to wood raise. All but fire hits them first, like a barrier.
  - For 60% of the upkeep the thorns are driven in. The captive loses the brambles' HP, the caster heals as much, and it ends.
  - When mastered, it has a 22% chance of Regrowth. A partial hit is then full, and a miss is rolled again a rank lower.
