name: Tailwind Gift
kind: buff
type: external
rank: B
tree: buffs from others
chakra: 30
split: 12
lasts: 1 action
# The text gives no figure for A rank's price, so the 40 is ours.
ongoing: {rank: A, chakra: 40, upkeep: 40, split: 6}
