# Two against two at a mountain toll gate.
ruleset: d20_rp

fighters:
  - name: Aiko
    team: Couriers
    level: 19                   # Half of it is added to every roll but initiative.
    rank: chuunin               # academy, genin, chuunin, jounin or kage
    mods: {str: 3, dex: 6, con: 5, int: 1, wis: 5}
    weapons: [{name: Tanto, size: tiny}]
    feats: [weapon focus]
    techniques: [Cinder Dart, Heron Sweep]
    tactics:                    # After the last round below, the first that is legal is posted.
      - Cinder Dart at weakest enemy
      - attack weakest enemy with Tanto
      - pass

  - name: Ren                   # A wrestler: STR blocks, grapples and adds damage.
    team: Tollkeepers
    level: 16
    rank: chuunin
    mods: {str: 8, dex: 2, con: 6, int: 0, wis: 2}
    techniques: [Knuckle Spark, Pebble Volley]
    tactics:
      - Knuckle Spark at weakest enemy
      - attack weakest enemy
      - pass

  - name: Mitsu                 # A summoner and illusionist.
    team: Couriers
    level: 18
    rank: chuunin
    mods: {str: 0, dex: 4, con: 5, int: 7, wis: 4}
    techniques: [Endless Corridor, Knitting Palm]
    tools: {senbon: 3}          # On top of the standard bag.
    summon: {name: Badger, hp: 18, mods: {str: 6, dex: 2, con: 4}, techniques: [Knuckle Spark]}
    tactics:
      - {if: round 1, post: summon Badger}
      - [attack weakest enemy, "Badger: attack weakest enemy"]
      - attack weakest enemy
      - pass

  - name: Goro                  # A puppeteer. Bringing one out costs 20 chakra.
    team: Tollkeepers
    level: 16
    rank: chuunin
    bloodline: weak
    mods: {str: 1, dex: 4, con: 4, int: 3, wis: 7}
    tools: {poison smoke bomb: 1, ration pill: 1}
    puppets: [{name: Cricket, techniques: [Wrist Needles, Nightshade Bellows]}]
    tactics:
      - {if: round 1, post: summon Cricket}
      - "Cricket: Wrist Needles at weakest enemy"
      - attack weakest enemy
      - pass

rounds:
  - Aiko: Cinder Dart at Ren
    Ren: attack Aiko
    Mitsu: [summon Badger, "Badger: attack Goro"]
    Goro: [summon Cricket, "Cricket: attack Mitsu"]
  - Aiko: attack Ren with Tanto
    Ren: [grapple Aiko, hold Aiko]
    Mitsu: Endless Corridor at Goro
    Goro: [defend by substitution, throw 2 kunai at Mitsu]
