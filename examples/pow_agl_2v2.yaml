# Two against two with no map, so range isn't checked. Add --finish to let tactics end it.
ruleset: pow_agl
seed: 1
techniques:
  Ox Form: {kind: buff, chakra: 5, pow: 5, tree: body}
  Bear Form: {kind: buff, chakra: 8, pow: 7, tree: body}
fighters:
  - name: Aiko
    team: Leaf
    stats: {pow: 18, agl: 20, sol: 16}
    chakra: 180
    techniques: [Cinder Javelin, Reed Step]
  - name: Ren
    team: Sand
    stats: {pow: 16, agl: 14, sol: 10}
    chakra: 70
    weapon: {name: Iron Staff, pow: 2}
    techniques: [Ox Form, Bear Form]
  - name: Bo
    team: Leaf
    stats: {pow: 22, agl: 16, sol: 8}
    chakra: 80
    techniques: [Anvil Palm, Boulder Stance]
  - name: Mika
    team: Sand
    stats: {pow: 13, agl: 21, sol: 18}
    chakra: 80
    techniques: [Sleet Needle, Slate Rampart]
rounds:
  - Aiko: [Cinder Javelin at Ren, Cinder Javelin at Mika]
    Ren: [block, Ox Form, attack Bo]
    Bo: [dodge, Boulder Stance, grab Mika]
    Mika: [dodge 1, dodge 2, Sleet Needle at Aiko, Sleet Needle at Aiko]
  # Bear Form outranks Ox Form, since they share a tree. Ren's fourth attack weakens all four.
  - moderator: forbid Mika dodge --why "backed against the well"
    Aiko: [block, block, Cinder Javelin at Mika]
    Ren: [Bear Form, attack Bo, attack Bo, attack Aiko, attack Aiko]
    Bo: [dodge 1, dodge 2, grab Mika]
    Mika: [block 1 with Slate Rampart, block 2, wait, wait]
  # Aiko leaves Ren's attacks unanswered, and meets them with spare actions.
  - Aiko: [Cinder Javelin at Mika, Cinder Javelin at Mika]
    Ren: [attack Aiko, attack Bo]
    Bo: [dodge, Anvil Palm at Ren, Anvil Palm at Ren]
    Mika: [dodge, dodge, Sleet Needle at Bo]
