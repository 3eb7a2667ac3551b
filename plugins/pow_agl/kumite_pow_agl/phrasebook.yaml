chips: [block, block with, dodge, take]
map_chips: [dodge to, move to, move toward, move away from]
place: move to
examples:
  attack ENEMY: Throw a plain attack.
  TECHNIQUE at ENEMY: Throw a technique.
  block: Meet the oldest attack with your POW.
  dodge 2: Avoid the second attack with your AGL.
  take all: Let every attack land, for no action.
  grab ENEMY: Try to restrain them.
