# A puppeteer against a summoner and a grappler.
ruleset: d20_rp
seed: 477

fighters:
  - name: Goro
    level: 32
    rank: jounin
    bloodline: medium
    mods: {str: 1, dex: 5, con: 7, int: 4, wis: 11}
    tools: {ration pill: 1}
    techniques: [Closing Shears]          # A combo: it takes both puppets' turns.
    puppets:
      - {name: Cricket, techniques: [Wrist Needles]}
      - {name: Mantis, techniques: [Nightshade Bellows]}
  - name: Mitsu
    team: Wardens
    level: 26
    rank: jounin
    mods: {dex: 7, con: 6, int: 8, wis: 6}
    techniques: [Cinder Dart]
    summon: {name: Badger, hp: 30, tier: 3, mods: {str: 9, dex: 3, con: 6}, techniques: [Knuckle Spark]}
  - name: Ren
    team: Wardens
    level: 28
    rank: jounin
    mods: {str: 12, dex: 4, con: 9, wis: 3}

rounds:
  - Goro: |
      summon Cricket and Mantis
      Cricket: attack Mitsu
      Mantis: Nightshade Bellows at Ren
    Mitsu: |
      summon Badger
      Badger: attack Cricket
    Ren: shunshin attack Goro from 20 feet
  - Goro: |
      eat ration pill
      Cricket: Closing Shears at Ren
    Mitsu: |
      set explosive tag trap for Goro
      Badger: Knuckle Spark at Mantis
    Ren: |
      grapple Goro
      hold Goro
  - Goro: |
      escape
      Cricket: Wrist Needles at Ren
      Mantis: attack Badger
    Mitsu: |
      detonate
      Cinder Dart at Goro
      Badger: attack Goro
    Ren: throw Goro
