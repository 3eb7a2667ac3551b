name: Knitting Palm
kind: medical
rank: B
cp: 750
heal: 4% of target max hp + 860
effects: [{cure: limb, chance: 15%}, {cure: bleeding, chance: 15%}]
master:
  cp: 930
  heal: 5% of target max hp + 1075
  effects: [{cure: limb, chance: 22%}, {cure: bleeding, chance: 22%}]
reminders:
  - The hand may stay in place three times, each for 0.5 AP and 380 CP (470 at master), to heal 35% again at -8% to the chances.
  - Each repeat on one patient in a round heals 25% less.
  - A critical doubles the percent part too, and takes off exactly one level of each wound with no roll.
  - With Withering Touch or Grave Chill, the healing is unreducible damage and the chance adds to the next such roll.
  - A medic who heals themselves does so at one rank lower.
