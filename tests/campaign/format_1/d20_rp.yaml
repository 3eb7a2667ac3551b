kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "d20_rp"
house_rules: []
house_rule_hashes: {}
seed_hash: "3331d7bb0e4d587683ef79f930075033af735fc32aaa26b593bfe4bf5c4bea9a"
seed: "ab2585f3a3cfa62fc9a12a901b1ddcbb"
ended: false
fighters:
  - name: "Aiko"
    team: "Aiko"
    max:
      hp: 900
      chakra: 90
    level: 10
    rank: "chuunin"
    mods:
      str: 3
      dex: 5
      con: 2
    techniques: [{"name": "Ember", "kind": "ninjutsu", "rank": "C", "seals": 2}]
  - name: "Ren"
    team: "Ren"
    max:
      hp: 900
      chakra: 90
    level: 10
    rank: "chuunin"
    mods:
      str: 3
      dex: 5
      con: 2
    techniques: [{"name": "Ember", "kind": "ninjutsu", "rank": "C", "seals": 2}]
log:
  - do: "start"
    when: "2026-12-31 00:02:47 UTC"
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Ren"
    round: 1
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Ren"]
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Aiko"
    round: 1
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Aiko"]
  - do: "join"
    when: "2026-12-31 00:02:47 UTC"
    sheet:
      name: "Bo Lin"
      team: "Aiko"
      max:
        hp: 900
        chakra: 90
      level: 10
      rank: "chuunin"
      mods:
        str: 3
        dex: 5
        con: 2
      techniques: [{"name": "Ember", "kind": "ninjutsu", "rank": "C", "seals": 2}]
  - do: "call"
    when: "2026-12-31 00:02:47 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Ren"
    round: 2
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Ren"]
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Bo Lin"]
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Aiko"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Aiko"]
  - do: "undo"
    when: "2026-12-31 00:02:47 UTC"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Aiko"]
  - do: "call"
    when: "2026-12-31 00:02:47 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Ren"
    round: 3
    text: "attack Aiko"
record:
  - round: 1
    events:
      - initiative: "Aiko rolls initiative. [initiative d20 (9) + 5 DEX = 14]"
      - initiative: "Ren rolls initiative. [initiative d20 (17) + 5 DEX = 22]"
      - order: "The order is Ren, Aiko."
      - action: "Ren attacks Aiko: dodged. [attack d20 (10) + 5 DEX + 5 half level = 20; defence d20 (14) + 5 DEX + 5 half level = 24]"
      - action: "Aiko attacks Ren: a hit. [attack d20 (14) + 5 DEX + 5 half level = 24; defence d20 (8) + 5 DEX + 5 half level = 18]"
      - damage: "Ren takes 5 damage. [damage 1d8 (4) + 1 strength = 5]"
    standing: ["Aiko: HP 900 / 900; Chakra 90 / 90", "Ren: HP 900 - 5 = 895 / 900; Chakra 90 / 90"]
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - initiative: "Bo Lin rolls initiative. [initiative d20 (12) + 5 DEX = 17]"
      - order: "The order is Ren, Bo Lin, Aiko."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 call]"
      - action: "Ren attacks Aiko: a hit. [attack d20 (12) + 5 DEX + 5 half level = 22; defence d20 (9) + 5 DEX + 5 half level = 19]"
      - damage: "Aiko takes 5 damage. [damage 1d8 (4) + 1 strength = 5]"
      - action: "Bo Lin attacks Ren: a hit. [attack d20 (19) + 5 DEX + 5 half level = 29; defence d20 (5) + 5 DEX + 5 half level = 15]"
      - damage: "Ren takes 5 damage. [damage 1d8 (4) + 1 strength = 5]"
      - undo: "Undo: the moderator takes back a turn in round 2."
      - action: "Aiko attacks Ren: dodged. [attack d20 (15) + 5 DEX + 5 half level = 25; defence d20 (17) + 5 DEX + 5 half level = 27]"
    standing:
      - "Aiko: HP 900 - 5 = 895 / 900; Chakra 90 / 90"
      - "Ren: HP 895 - 8 = 887 / 900; Chakra 90 / 90"
      - "Bo Lin: HP 900 / 900; Chakra 90 / 90"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: HP 895 / 900; Chakra 90 / 90"
      - "Ren: HP 887 / 900; Chakra 90 / 90"
      - "Bo Lin: HP 900 / 900; Chakra 90 / 90"
outcome: ""
checksum: "0fa38b12bd0f34def611419413a2bbf4bbc90af8c2eabc3220bc4b19652c89f3"
