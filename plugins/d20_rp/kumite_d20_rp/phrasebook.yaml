chips: [dodge, block, grapple, move toward]
place: move to
examples:
  attack ENEMY: Strike bare-handed.
  TECHNIQUE at ENEMY: Use a technique.
  throw kunai at ENEMY: Use a tool from your bag.
  focus speed: Focus chakra, as a swift action.
  defend by block: Choose how you defend, until you change it.
conditional:
  triggers: [I am attacked]
  actions: [dodge, block, use substitution]
