# An ambush at a ford: ranged, restraining and area attacks, a barrier, and a hidden scout.
# Compare --view public with --view moderator.
ruleset: pow_agl
seed: 1
fighters:
  - name: Aiko
    team: Leaf
    stats: {pow: 18, agl: 18, sol: 20}
    chakra: 200
    at: [0, 0]
    techniques: [Kiln Burst, Cinder Javelin, Bramble Snare]
  - name: Ren
    team: Sand
    stats: {pow: 17, agl: 14, sol: 10}
    chakra: 70
    at: [20, 2]
    weapon: {name: Glaive, pow: 3}
    techniques: [Slate Rampart, Skipping Blade]
  - name: Mika
    team: Sand
    stats: {pow: 12, agl: 15, sol: 16}
    chakra: 70
    at: [22, 6]
    techniques: [Sleet Needle, Tar Spit]
  - name: Bo
    team: Leaf
    stats: {pow: 21, agl: 16, sol: 12}
    chakra: 80
    at: [2, 8]
    techniques: [Anvil Palm, Static Knife]
rounds:
  # Kiln Burst catches Mika too, 4.47 m from Ren. His barrier covers them both.
  - Aiko: [Kiln Burst at Ren, Cinder Javelin at Ren]
    Ren: [block 1 with Slate Rampart, block 2, move toward Aiko, Skipping Blade at Aiko]
    Mika: [Sleet Needle at Bo]
    Bo: [block, hide, "move to 12, 14"]
  - Aiko: ["dodge to 0, -5", Bramble Snare at Ren, Cinder Javelin at Ren]
    Ren: [block 2 with Slate Rampart, block 1, Skipping Blade at Aiko, wait]
    Mika: ["move to 18, 8", Sleet Needle at Aiko]
    Bo: [move toward Mika, grab Mika, Anvil Palm at Mika]
  - moderator: forbid Mika dodge 1 --why "knee-deep in the river"
    Aiko: [dodge 1, block 2, Kiln Burst at Ren]
    Ren: [block, move toward Aiko, attack Aiko]
    Mika: [block 1, block 2, wait]
    Bo: [Anvil Palm at Mika, Anvil Palm at Mika]
