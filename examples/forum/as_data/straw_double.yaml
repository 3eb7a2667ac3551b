name: Straw Double
kind: ninjutsu
rank: E
dodge: true
reflexive: true
seals: 0
cp: 125% of incoming cp
uses: 1 per round
cooldown: 1 round
shares: swaps
if:
  - incoming rank at most C
  - incoming is not a sneak attack
  - I carry Kawarimi Target or I have a clone
master:
  if:
    - incoming rank at most B
    - incoming is not a sneak attack
    - I carry Kawarimi Target or I have a clone
specials:
  enemy clone:
    reminders: ["The stand-in is an opponent's clone, which the user must beat in a melee check."]
