kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "d20_rp"
house_rules: []
house_rule_hashes: {}
seed_hash: "bd97f83f3e5631f1f1eed968c17e4b6c3f9c1b66a9303e9d04062c57d28ec649"
seed: "d80c43fa18937a08ad83494f270a69bf"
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
    when: "2026-12-31 01:08:56 UTC"
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Aiko"
    round: 1
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Aiko"]
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Ren"
    round: 1
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Ren"]
  - do: "join"
    when: "2026-12-31 01:08:56 UTC"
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
    when: "2026-12-31 01:08:56 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Bo Lin"]
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Aiko"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Aiko"]
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Ren"
    round: 2
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Ren"]
  - do: "undo"
    when: "2026-12-31 01:08:56 UTC"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Ren"]
  - do: "call"
    when: "2026-12-31 01:08:56 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Bo Lin"
    round: 3
    text: "attack Ren"
record:
  - round: 1
    events:
      - initiative: "Aiko rolls initiative. [initiative d20 (15) + 5 DEX = 20]"
      - initiative: "Ren rolls initiative. [initiative d20 (8) + 5 DEX = 13]"
      - order: "The order is Aiko, Ren."
      - action: "Aiko attacks Ren: dodged. [attack d20 (8) + 5 DEX + 5 half level = 18; defence d20 (18) + 5 DEX + 5 half level = 28]"
      - action: "Ren attacks Aiko: a hit. [attack d20 (17) + 5 DEX + 5 half level = 27; defence d20 (5) + 5 DEX + 5 half level = 15]"
      - damage: "Aiko takes 2 damage. [damage 1d8 (1) + 1 strength = 2]"
    standing: ["Aiko: HP 900 - 2 = 898 / 900; Chakra 90 / 90", "Ren: HP 900 / 900; Chakra 90 / 90"]
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - initiative: "Bo Lin rolls initiative. [initiative d20 (18) + 5 DEX = 23]"
      - order: "The order is Bo Lin, Aiko, Ren."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 by the moderator]"
      - action: "Bo Lin attacks Ren: a hit. [attack d20 (8) + 5 DEX + 5 half level = 18; defence d20 (1) + 5 DEX + 5 half level = 11]"
      - damage: "Ren takes 7 damage. [damage 1d8 (6) + 1 strength = 7]"
      - action: "Aiko attacks Ren: a hit. [attack d20 (12) + 5 DEX + 5 half level = 22; defence d20 (2) + 5 DEX + 5 half level = 12]"
      - damage: "Ren takes 6 damage. [damage 1d8 (5) + 1 strength = 6]"
      - undo: "Undo: the moderator takes back a turn in round 2."
      - action: "Ren attacks Aiko: a hit. [attack d20 (17) + 5 DEX + 5 half level = 27; defence d20 (8) + 5 DEX + 5 half level = 18]"
      - damage: "Aiko takes 8 damage. [damage 1d8 (7) + 1 strength = 8]"
    standing:
      - "Aiko: HP 898 - 8 = 890 / 900; Chakra 90 / 90"
      - "Ren: HP 900 - 16 = 884 / 900; Chakra 90 / 90"
      - "Bo Lin: HP 900 / 900; Chakra 90 / 90"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: HP 890 / 900; Chakra 90 / 90"
      - "Ren: HP 884 / 900; Chakra 90 / 90"
      - "Bo Lin: HP 900 / 900; Chakra 90 / 90"
outcome: ""
checksum: "32683969bd91b888736d2336889242b5d4b2cd99df01d7acd2fa53ee644715e8"
