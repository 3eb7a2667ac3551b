kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "pow_agl"
house_rules: []
house_rule_hashes: {}
seed_hash: "4e9074f00c4e62752dbf8a25c4cc07d88e182fcf2379da292967d91f46217a91"
seed: "dfa177468f5f974ba769a0c340c6e33f"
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
    text: "take\nattack Aiko"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Ren"]
  - do: "join"
    when: "2026-12-31 00:39:39 UTC"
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
    when: "2026-12-31 00:39:39 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Aiko"
    round: 2
    text: "take\nattack Ren"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Aiko"]
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Ren"
    round: 2
    text: "take\nattack Aiko"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Ren"]
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Bo Lin"]
  - do: "undo"
    when: "2026-12-31 00:39:39 UTC"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Bo Lin"]
  - do: "call"
    when: "2026-12-31 00:39:39 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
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
      - damage: "Ren takes 3 damage. [damage 3 call]"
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
checksum: "54a98eece6a909646293e0f85230401fc9832b89695a2dd7ad3741d8cd5a3a32"
