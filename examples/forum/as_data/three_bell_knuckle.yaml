name: Three Bell Knuckle
kind: taijutsu
rank: D
subtype: unarmed
aim: melee
cp: 170
hits: 3
damage: 165
accuracy: 1
master: {cp: 215, damage: 205}
