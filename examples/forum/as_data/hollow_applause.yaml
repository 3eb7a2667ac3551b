name: Hollow Applause
kind: genjutsu
rank: B
cp: 495
damage: 650
accuracy: -1
combo: genjutsu
master: {cp: 615, damage: 810}
reminders:
  - A third Genjutsu follows only on a 20% chance, and is of rank C or lower. At rank 2 that is 27%, and rank B.
  - No bind may be part of the chain.
  - It can't be used in a round in which its caster has made a combo already.
