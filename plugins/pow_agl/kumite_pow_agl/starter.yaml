# Invented techniques that any pow_agl sheet may name. A group's own technique of the same name wins.
techniques:
  Cinder Javelin:
    {kind: ninjutsu, rank: C, chakra: 10, pow: 6, agl: 2, range: 20, description: A thrown spear of embers.}
  Sleet Needle:
    {kind: ninjutsu, chakra: 6, pow: 1, agl: 6, range: 25, description: A sliver of ice that is hard to dodge.}
  Kiln Burst:
    {kind: ninjutsu, rank: B, chakra: 18, pow: 5, agl: 3, range: 15, area: 5, description: A ball of furnace air.}
  Bramble Snare:
    {kind: ninjutsu, rank: C, chakra: 9, pow: 3, agl: 3, range: 12, restrain: true, description: Thorns from below.}
  Millstone Grip:
    kind: ninjutsu
    rank: S
    chakra: 35
    pow: 8
    range: 10
    restrain: true
    damage_type: crushing
    description: Two slabs close on the target.
  Tar Spit:
    kind: ninjutsu
    chakra: 7
    agl: 3
    range: 10
    effects: [{modifier: move, value: -50%, lasts: 1 turn}]
    description: It halves the moves of whoever it lands on.
  Slate Rampart:
    {kind: ninjutsu, rank: C, chakra: 12, pow: 8, barrier: true, description: A wall wide enough for a squad.}
  Anvil Palm:
    {kind: physical, rank: C, chakra: 5, pow: 6, description: One planted strike or one planted guard.}
  Reed Step:
    {kind: physical, chakra: 4, agl: 6, description: Footwork for a dodge or a quick jab.}
  Skipping Blade:
    {kind: physical, chakra: 2, agl: 2, range: 15, description: A flat knife thrown low.}
  Static Knife:
    {kind: infused, rank: C, chakra: 6, pow: 3, agl: 3, range: 15, description: A thrown knife that crackles.}
  Gust Stride:
    {kind: ninjutsu, chakra: 6, move: 30, description: A tailwind that carries one move 30 metres.}
  Boulder Stance:
    {kind: buff, chakra: 6, pow: 4, tree: skills, description: A low and heavy fighting style.}
  Quicksilver Pulse:
    {kind: buff, rank: B, chakra: 10, pow: 2, agl: 5, tree: chakra modes, upkeep: 3, description: A racing pulse.}
  Still Pond:
    {kind: buff, chakra: 4, sol: 6, tree: skills, upkeep: 1, description: A calm that hides and senses alike.}
  Far Sight:
    {kind: buff, chakra: 4, range: 5, lasts: 3 turns, description: Five more metres on every ranged attack.}
