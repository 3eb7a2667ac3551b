# Two against two, with techniques from the starter entries.
ruleset: ninpocho
seed: 4
fighters:
  - name: Aiko
    team: Reed
    rank: C
    stats: &even {agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100}
    techniques: [Cinder Dart (master), Kiln Breath, Straw Double]
  - {name: Bo, team: Reed, rank: C, stats: *even, techniques: [Close Wounds, Spark Volley, Slate Dome]}
  - name: Ren
    team: Flint
    rank: C
    stats: *even
    weapons: [{name: Katana, type: slashing, effect: bleeding}]
    techniques: [Willow Cut, Heel Drop]
  - {name: Sumi, team: Flint, rank: C, stats: *even, techniques: [Tilting Room, Razor Gust]}
rounds:
  - Aiko: [Kiln Breath at Ren and Sumi, Cinder Dart at Ren, "if I am targeted by taijutsu, then Straw Double"]
    Bo: [Slate Dome, Close Wounds at Aiko]
    Ren: [Willow Cut at Aiko, combo Heel Drop at Aiko, attack Bo]
    Sumi: [Tilting Room at Aiko, Razor Gust at Bo]
  - Aiko: [Cinder Dart (split) at Ren and Sumi, Kiln Breath at Ren]
    Bo: [Spark Volley at Sumi, Close Wounds at Aiko]
    Ren: [Willow Cut at Aiko, Willow Cut at Aiko]
    Sumi: [Razor Gust at Aiko, rest 5]
  - Aiko: [Kiln Breath at Ren and Sumi, Cinder Dart at Ren, Cinder Dart at Ren]
    Bo: [Spark Volley at Ren, Spark Volley at Ren]
    Ren: [defensive stance 1, Willow Cut at Bo]
    Sumi: [Razor Gust at Bo, Razor Gust at Bo]
