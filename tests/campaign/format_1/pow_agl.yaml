kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "pow_agl"
house_rules: []
house_rule_hashes: {}
seed_hash: "56ccf316e0061857d634c1aeda789f781111bc182b35a0ce3de6a00c89ad0cb3"
seed: "85bf3927fa4d2b4b18b42aac8f27edc1"
ended: false
fighters:
  - name: "Aiko"
    team: "Aiko"
    max:
      injury: 900
    stats:
      pow: 10
      agl: 10
      sol: 10
    chakra: 100
    techniques: [{"name": "Ember", "kind": "ninjutsu", "chakra": 5, "pow": 2}]
  - name: "Ren"
    team: "Ren"
    max:
      injury: 900
    stats:
      pow: 10
      agl: 10
      sol: 10
    chakra: 100
    techniques: [{"name": "Ember", "kind": "ninjutsu", "chakra": 5, "pow": 2}]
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
    text: "take\nattack Aiko"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Ren"]
  - do: "join"
    when: "2026-12-31 01:08:56 UTC"
    sheet:
      name: "Bo Lin"
      team: "Aiko"
      max:
        injury: 900
      stats:
        pow: 10
        agl: 10
        sol: 10
      chakra: 100
      techniques: [{"name": "Ember", "kind": "ninjutsu", "chakra": 5, "pow": 2}]
  - do: "call"
    when: "2026-12-31 01:08:56 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Aiko"
    round: 2
    text: "take\nattack Ren"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Aiko"]
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Ren"
    round: 2
    text: "take\nattack Aiko"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Ren"]
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Bo Lin"]
  - do: "undo"
    when: "2026-12-31 01:08:56 UTC"
  - do: "step"
    when: "2026-12-31 01:08:56 UTC"
    awaited: ["Bo Lin"]
  - do: "call"
    when: "2026-12-31 01:08:56 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Aiko"
    round: 3
    text: "take\nattack Ren"
record:
  - round: 1
    events:
      - action: "Aiko attacks Ren. [pow 10 base; agl 10 base]"
      - advice: "Ren is next, with 10 POW and 10 AGL against 1 incoming:"
      - advice: "#1, Aiko's attack: 10 POW blocks, 10 AGL dodges. Enough: a plain block or a plain dodge. Taken, it leaves a T2 injury."
      - action: "Ren takes #1, Aiko's attack, in full."
      - damage: "Ren takes a T2 injury. [damage 2 for T2]"
      - action: "Ren attacks Aiko. [pow 10 base; agl 10 base]"
      - advice: "Aiko is next, with 10 POW and 10 AGL against 1 incoming:"
      - advice: "#1, Ren's attack: 10 POW blocks, 10 AGL dodges. Enough: a plain block or a plain dodge. Taken, it leaves a T2 injury."
    standing:
      - "Aiko: Injury 0 / 900; Chakra 100 - 1 = 99 / 100; Actions 5 / 6 left; incoming (1: Ren's attack, POW 10, AGL 10)"
      - "Ren: Injury 0 + 2 = 2 / 900; Chakra 100 - 1 = 99 / 100; Actions 5 / 6 left; injury 2"
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 by the moderator]"
      - action: "Aiko takes #1, Ren's attack, in full."
      - damage: "Aiko takes a T2 injury. [damage 2 for T2]"
      - action: "Aiko attacks Ren. [pow 10 base; agl 10 base]"
      - advice: "Ren is next, with 10 POW and 10 AGL against 1 incoming:"
      - advice: "#1, Aiko's attack: 10 POW blocks, 10 AGL dodges. Enough: a plain block or a plain dodge. Taken, it leaves a T2 injury."
      - action: "Ren takes #1, Aiko's attack, in full."
      - damage: "Ren takes a T2 injury. [damage 2 for T2]"
      - action: "Ren attacks Aiko. [pow 10 base; agl 10 base]"
      - advice: "Bo Lin is next, with nothing incoming."
      - undo: "Undo: the moderator takes back a turn in round 2."
      - action: "Bo Lin attacks Ren. [pow 10 base; agl 10 base]"
      - advice: "Aiko is next, with 10 POW and 10 AGL against 1 incoming:"
      - advice: "#1, Ren's attack: 10 POW blocks, 10 AGL dodges. Enough: a plain block or a plain dodge. Taken, it leaves a T2 injury."
    standing:
      - "Aiko: Injury 0 + 2 = 2 / 900; Chakra 99 - 1 = 98 / 100; Actions 5 / 6 left; injury 2, incoming (1: Ren's attack, POW 10, AGL 10)"
      - "Ren: Injury 2 + 5 = 7 / 900; Chakra 99 - 1 = 98 / 100; Actions 5 / 6 left; injury 2, injury 2, incoming (1: Bo Lin's attack, POW 10, AGL 10)"
      - "Bo Lin: Injury 0 / 900; Chakra 100 - 1 = 99 / 100; Actions 5 / 6 left"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: Injury 2 / 900; Chakra 98 / 100; Actions 5 / 6 left; injury 2, incoming (1: Ren's attack, POW 10, AGL 10)"
      - "Ren: Injury 7 / 900; Chakra 98 / 100; Actions 5 / 6 left; injury 2, injury 2, incoming (1: Bo Lin's attack, POW 10, AGL 10)"
      - "Bo Lin: Injury 0 / 900; Chakra 99 / 100; Actions 5 / 6 left"
outcome: ""
checksum: "15c0bffe5d4ebb4d13512dea1c002beefd5d0a4febf897a7bed8b33d8b6d78c3"
