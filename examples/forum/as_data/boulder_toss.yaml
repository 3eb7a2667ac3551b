name: Boulder Toss
kind: ninjutsu
type: combat
rank: B
chakra: 35
pow: 20
agl: 5
range: 25
cooldown: 4 actions
