kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "d20_rp"
house_rules: []
house_rule_hashes: {}
seed_hash: "eedd8688cef82bd121c30fcc963006322c6fa7228fee84410711e136990bf65f"
seed: "a1c054aa029abafcd71792be322b989c"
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
    when: "2026-12-31 00:39:39 UTC"
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Aiko"
    round: 1
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Aiko"]
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Ren"
    round: 1
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Ren"]
  - do: "join"
    when: "2026-12-31 00:39:39 UTC"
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
    when: "2026-12-31 00:39:39 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Bo Lin"]
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Aiko"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Aiko"]
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Ren"
    round: 2
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Ren"]
  - do: "undo"
    when: "2026-12-31 00:39:39 UTC"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Ren"]
  - do: "call"
    when: "2026-12-31 00:39:39 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Bo Lin"
    round: 3
    text: "attack Ren"
record:
  - round: 1
    events:
      - initiative: "Aiko rolls initiative. [initiative d20 (16) + 5 DEX = 21]"
      - initiative: "Ren rolls initiative. [initiative d20 (16) + 5 DEX = 21]"
      - order: "The order is Aiko, Ren."
      - action: "Aiko attacks Ren: a hit. [attack d20 (12) + 5 DEX + 5 half level = 22; defence d20 (11) + 5 DEX + 5 half level = 21]"
      - damage: "Ren takes 5 damage. [damage 1d8 (4) + 1 strength = 5]"
      - action: "Ren attacks Aiko: dodged. [attack d20 (8) + 5 DEX + 5 half level = 18; defence d20 (18) + 5 DEX + 5 half level = 28]"
    standing: ["Aiko: HP 900 / 900; Chakra 90 / 90", "Ren: HP 900 - 5 = 895 / 900; Chakra 90 / 90"]
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - initiative: "Bo Lin rolls initiative. [initiative d20 (18) + 5 DEX = 23]"
      - order: "The order is Bo Lin, Aiko, Ren."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 call]"
      - action: "Bo Lin attacks Ren: dodged. [attack d20 (3) + 5 DEX + 5 half level = 13; defence d20 (12) + 5 DEX + 5 half level = 22]"
      - action: "Aiko attacks Ren: dodged. [attack d20 (9) + 5 DEX + 5 half level = 19; defence d20 (17) + 5 DEX + 5 half level = 27]"
      - undo: "Undo: the moderator takes back a turn in round 2."
      - action: "Ren attacks Aiko: dodged. [attack d20 (8) + 5 DEX + 5 half level = 18; defence d20 (9) + 5 DEX + 5 half level = 19]"
    standing:
      - "Aiko: HP 900 / 900; Chakra 90 / 90"
      - "Ren: HP 895 - 3 = 892 / 900; Chakra 90 / 90"
      - "Bo Lin: HP 900 / 900; Chakra 90 / 90"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: HP 900 / 900; Chakra 90 / 90"
      - "Ren: HP 892 / 900; Chakra 90 / 90"
      - "Bo Lin: HP 900 / 900; Chakra 90 / 90"
outcome: ""
checksum: "ebd3c9186855558a0e93cc5f48fc8e6bdbe19db55720a5be8c2d6f12e6228a91"
