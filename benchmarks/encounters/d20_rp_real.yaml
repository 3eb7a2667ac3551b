# Two builds with techniques and tactics: buffs, statuses, hand seals, and chakra that runs out.
ruleset: d20_rp
fighters:
  - name: Haru
    level: 20
    rank: jounin
    mods: {str: 3, dex: 5, con: 5, int: 4, wis: 6}
    techniques: [Cinder Dart, Millrace Hammer, Static Lash, Slate Skin, Knitting Palm, Still Water Ear]
    tactics:
      - {if: round 1, post: [Still Water Ear, Static Lash at enemy]}
      - {if: my hp below 25%, post: Knitting Palm}
      - Millrace Hammer at enemy
      - Cinder Dart at enemy
      - attack enemy
  - name: Mika
    level: 20
    rank: jounin
    mods: {str: 5, dex: 5, con: 5, int: 3, wis: 4}
    techniques: [Heron Sweep, Falling Gate Heel, Knuckle Spark, Slate Skin, Moth Lantern]
    tactics:
      - {if: round 1, post: [Slate Skin, Heron Sweep at enemy]}
      - {if: enemy is prone, post: Falling Gate Heel at enemy}
      - Heron Sweep at enemy
      - Knuckle Spark at enemy
      - attack enemy
