name: Skyfall Verdict
kind: ninjutsu
rank: A
element: lightning
cp: 2150
damage: 4300
reminders: [{when: I hit, text: "Rank 1: a 34% chance of Whiteout, which this entry doesn't define."}]
master:
  cp: 2700
  damage: 5400
  reminders: [{when: I hit, text: "A 42% chance of Whiteout, which this entry doesn't define."}]
specials:
  rushed:
    cp: +25%
    timing: 1
    uses: 1 per round
    reminders: [It has a 35% chance to go for whoever last used a weapon instead.]
