kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "d20_rp"
house_rules: []
house_rule_hashes: {}
seed_hash: "3a4a35eea197ec94f2a653fd2eea6c23550d95b9c6a9bd03a5c1bb949de2dd0e"
seed: "9ccc7ede80621de1ad76113796856cb2"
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
      wis: 4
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
      wis: 4
    techniques: [{"name": "Ember", "kind": "ninjutsu", "rank": "C", "seals": 2}]
log:
  - do: "start"
    when: "2026-12-30 23:59:37 UTC"
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Aiko"
    round: 1
    text: "attack Ren"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Aiko"]
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Ren"
    round: 1
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Ren"]
  - do: "join"
    when: "2026-12-30 23:59:37 UTC"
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
        wis: 4
      techniques: [{"name": "Ember", "kind": "ninjutsu", "rank": "C", "seals": 2}]
  - do: "call"
    when: "2026-12-30 23:59:37 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Aiko"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Aiko"]
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Bo Lin"]
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Ren"
    round: 2
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Ren"]
  - do: "undo"
    when: "2026-12-30 23:59:37 UTC"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Ren"]
  - do: "call"
    when: "2026-12-30 23:59:37 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Aiko"
    round: 3
    text: "attack Ren"
record:
  - round: 1
    events:
      - initiative: "Aiko rolls initiative. [initiative d20 (18) + 5 DEX = 23]"
      - initiative: "Ren rolls initiative. [initiative d20 (5) + 5 DEX = 10]"
      - order: "The order is Aiko, Ren."
      - action: "Aiko attacks Ren: dodged. [attack d20 (4) + 5 DEX + 5 half level = 14; defence d20 (11) + 5 DEX + 5 half level = 21]"
      - action: "Ren attacks Aiko: a hit. [attack d20 (9) + 5 DEX + 5 half level = 19; defence d20 (4) + 5 DEX + 5 half level = 14]"
      - damage: "Aiko takes 3 damage. [damage 1d8 (2) + 1 strength = 3]"
    standing: ["Aiko: HP 900 - 3 = 897 / 900; Chakra 90 / 90", "Ren: HP 900 / 900; Chakra 90 / 90"]
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - initiative: "Bo Lin rolls initiative. [initiative d20 (12) + 5 DEX = 17]"
      - order: "The order is Aiko, Bo Lin, Ren."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 call]"
      - action: "Aiko attacks Ren: a hit. [attack d20 (3) + 5 DEX + 5 half level = 13; defence d20 (1) + 5 DEX + 5 half level = 11]"
      - damage: "Ren takes 2 damage. [damage 1d8 (1) + 1 strength = 2]"
      - action: "Bo Lin attacks Ren: a hit. [attack d20 (9) + 5 DEX + 5 half level = 19; defence d20 (8) + 5 DEX + 5 half level = 18]"
      - damage: "Ren takes 6 damage. [damage 1d8 (5) + 1 strength = 6]"
      - undo: "Undo: the moderator takes back a turn in round 2."
      - action: "Ren attacks Aiko: dodged. [attack d20 (2) + 5 DEX + 5 half level = 12; defence d20 (20) + 5 DEX + 5 half level = 30]"
    standing:
      - "Aiko: HP 897 / 900; Chakra 90 / 90"
      - "Ren: HP 900 - 11 = 889 / 900; Chakra 90 / 90"
      - "Bo Lin: HP 900 / 900; Chakra 90 / 90"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: HP 897 / 900; Chakra 90 / 90"
      - "Ren: HP 889 / 900; Chakra 90 / 90"
      - "Bo Lin: HP 900 / 900; Chakra 90 / 90"
outcome: ""
checksum: "d55b05b9a1aa253f15ee8c8fccac5091d59ee374c8e6cb7b025572e70895593b"
