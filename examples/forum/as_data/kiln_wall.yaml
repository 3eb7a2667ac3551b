name: Kiln Wall
kind: ninjutsu
rank: C
element: earth
cp: 440
maintain: 220
lasts: 3 rounds
barrier: {hp: 1420, resists: physical}
master:
  cp: 550
  maintain: 275
  barrier: {hp: 1775, resists: physical}
specials:
  reflexive: {cp: +25%, reflexive: true}
