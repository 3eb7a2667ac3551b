# A fire user against a swordsman. The rounds are posted, and tactics finish the fight.
ruleset: ninpocho
fighters:
  - name: Aiko
    rank: C # E to S: it sets the basic strike's damage, and which techniques may be used
    stats: {agility: 110, stamina: 100, ninjutsu: 150, taijutsu: 60, genjutsu: 60, chakra_control: 130}
    class: # without it, Rookie
      hp: 40
      cp: 50
      high: [ninjutsu]
      low: [melee, genjutsu]
      bonuses: [+5% Fire Damage, -5% CP cost]
    techniques: [Cinder Dart (master), Kiln Breath, Slate Dome, Straw Double]
    tactics: # the first that is legal is posted; with none, the ruleset's own play
      - [Kiln Breath at enemy, Kiln Breath at enemy, Kiln Breath at enemy, Kiln Breath at enemy]
      - [Cinder Dart at enemy, Cinder Dart at enemy, Cinder Dart at enemy]
      - attack enemy
  - name: Ren
    rank: C
    stats: {agility: 140, stamina: 130, ninjutsu: 50, taijutsu: 160, genjutsu: 50, chakra_control: 80}
    armor: light # light, heavy or no armor
    weapons: # stowed unless `equipped: true`, and drawn when needed
      - {name: Katana, type: slashing, effect: bleeding}
    techniques: [Willow Cut, Heel Drop, Iron Breath]
    tactics:
      - [Willow Cut at enemy, Willow Cut at enemy, Willow Cut at enemy, Willow Cut at enemy]
      - attack enemy with Katana
rounds:
  - Aiko: |
      Cinder Dart at Ren
      Kiln Breath at Ren
      if I am targeted by taijutsu, then Straw Double
    Ren: |
      Willow Cut at Aiko
      combo Heel Drop at Aiko
      called shot Aiko arms
  - Aiko: |
      Slate Dome
      rest 2.5
    Ren: |
      Iron Breath
      Willow Cut at Aiko
      attack Aiko with Katana
