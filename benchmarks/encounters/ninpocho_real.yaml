# Two builds with techniques and tactics: mastery, options, several hits, debuffs, healing and a conditional.
ruleset: ninpocho
fighters:
  - name: Haru
    rank: B
    stats: {agility: 290, stamina: 300, ninjutsu: 330, taijutsu: 280, genjutsu: 290, chakra_control: 310}
    affinities: {fire: major}
    techniques: [Cinder Dart (master), Kiln Breath, Spark Volley, Mud Slick, Straw Double, Close Wounds]
    tactics:
      - {if: my hp below 30%, post: [Close Wounds, Cinder Dart at enemy x3]}
      - post: [Mud Slick at enemy, Kiln Breath at enemy, Cinder Dart (overcharge) at enemy, Spark Volley at enemy x2,
               "if I am targeted by ninjutsu, then Straw Double"]
      - attack enemy x10
  - name: Mika
    rank: B
    stats: {agility: 310, stamina: 310, ninjutsu: 300, taijutsu: 310, genjutsu: 280, chakra_control: 290}
    affinities: {wind: major}
    techniques: [Razor Gust, Spark Volley, Mud Slick, Heel Drop, Straw Double, Close Wounds]
    tactics:
      - {if: my hp below 30%, post: [Close Wounds, Razor Gust at enemy x2, Heel Drop at enemy]}
      - post: [Mud Slick at enemy, Razor Gust at enemy x2, Spark Volley at enemy, Heel Drop at enemy,
               "if I am targeted by ninjutsu, then Straw Double"]
      - attack enemy x10
