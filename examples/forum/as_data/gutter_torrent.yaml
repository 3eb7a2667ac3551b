name: Gutter Torrent
kind: ninjutsu
rank: D
element: water
cp: 245
damage: 720
effects: [{status: suppression, chance: 10%}]
master:
  cp: 305
  damage: 900
  effects: [{status: suppression, chance: 14%}]
