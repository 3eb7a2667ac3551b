# Techniques that any sheet may name. All are invented; a group's own technique of the same name wins.
techniques:
  # Ninjutsu. Rank D deals 1d10 and rank C 2d8, unless `damage` says otherwise.
  Pebble Volley: {kind: ninjutsu, rank: D, seals: 2, element: earth}
  Cinder Dart: {kind: ninjutsu, rank: C, seals: 4, element: fire}
  Static Lash:
    description: A whip of sparks that can lock the muscles.
    kind: ninjutsu
    rank: C
    seals: 5
    element: lightning
    damage: 1d10
    effects: [{chance: 30%, status: stunned, lasts: 1 round}]
  Reed Cutter Gale: {kind: ninjutsu, rank: B, seals: 7, element: wind, damage: 1d20, targets: 2}
  Millrace Hammer:
    description: A falling column of water.
    kind: ninjutsu
    rank: B
    seals: 8
    element: water
    damage: 3d8
    effects: [{chance: 50%, status: prone}]
  Kiln Mouth: {kind: ninjutsu, rank: A, seals: 14, element: fire, damage: 1d20+2d8}
  Noon Splitter: {kind: ninjutsu, rank: S, seals: 20, element: lightning, damage: 2d20, control: 5}
  Knitting Palm: {kind: ninjutsu, rank: C, seals: 3, damage: 0, effects: [{heal: 2d6}]}
  Slate Skin:
    kind: ninjutsu
    rank: C
    element: earth
    damage: 0
    effects: [{modifier: damage taken, value: -2, lasts: 3 rounds, on: self}]

  # Passive: free, while the user has 2 chakra.
  Still Water Ear:
    kind: ninjutsu
    rank: D
    chakra: passive
    effects: [{modifier: dodge, value: 1, on: self}]
  Gecko Sole:
    description: Fighting from a wall, two storeys up.
    kind: ninjutsu
    rank: E
    chakra: passive
    footing: 20
    effects: [{modifier: defence, value: 1, only: melee, on: self}]

  # Taijutsu moves add their rank's die to a normal strike.
  Knuckle Spark: {kind: taijutsu, rank: D}
  Heron Sweep: {kind: taijutsu, rank: C, effects: [{chance: 50%, status: prone}]}
  Three Bell Combination: {kind: taijutsu, rank: B}
  Falling Gate Heel:
    kind: taijutsu
    rank: A
    effects: [{modifier: attack, value: -2, lasts: 2 rounds}]

  # Genjutsu traps its victim, unless `traps` is false.
  Endless Corridor: {kind: genjutsu, rank: C, seals: 4}
  Moth Lantern: {kind: genjutsu, rank: D, seals: 2, traps: false, effects: [{status: stunned, lasts: 1 round}]}
  Drowning Orchard: {kind: genjutsu, rank: A, seals: 9, damage: 2d6}

  # Puppet skills.
  Wrist Needles: {kind: ninjutsu, rank: D, damage: 2d6}
  Nightshade Bellows: {kind: ninjutsu, rank: D, damage: 0, effects: [{status: poisoned}]}
  Closing Shears: {kind: ninjutsu, rank: B, damage: 3d10, combo: true}
