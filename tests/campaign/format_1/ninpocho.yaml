kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "ninpocho"
house_rules: []
house_rule_hashes: {}
seed_hash: "6b86668c72ae8daabc8f20cb7e721988f528a8de2d00354541ebc6c801020537"
seed: "3028b107204f88652b06bb29b818cc9b"
ended: false
fighters:
  - name: "Aiko"
    team: "Aiko"
    max:
      hp: 90000
    rank: "C"
    stats:
      agility: 100
      stamina: 100
      ninjutsu: 100
      taijutsu: 100
      genjutsu: 100
      chakra_control: 100
    techniques: [{"cp": 100, "damage": 300, "name": "Ember", "kind": "ninjutsu", "rank": "C"}]
  - name: "Ren"
    team: "Ren"
    max:
      hp: 90000
    rank: "C"
    stats:
      agility: 100
      stamina: 100
      ninjutsu: 100
      taijutsu: 100
      genjutsu: 100
      chakra_control: 100
    techniques: [{"cp": 100, "damage": 300, "name": "Ember", "kind": "ninjutsu", "rank": "C"}]
log:
  - do: "start"
    when: "2026-12-30 23:59:37 UTC"
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Aiko"
    round: 1
    text: "attack Ren"
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Ren"
    round: 1
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Aiko", "Ren"]
  - do: "join"
    when: "2026-12-30 23:59:37 UTC"
    sheet:
      name: "Bo Lin"
      team: "Aiko"
      max:
        hp: 90000
      rank: "C"
      stats:
        agility: 100
        stamina: 100
        ninjutsu: 100
        taijutsu: 100
        genjutsu: 100
        chakra_control: 100
      techniques: [{"cp": 100, "damage": 300, "name": "Ember", "kind": "ninjutsu", "rank": "C"}]
  - do: "call"
    when: "2026-12-30 23:59:37 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Aiko"
    round: 2
    text: "attack Ren"
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Ren"
    round: 2
    text: "attack Aiko"
  - do: "post"
    when: "2026-12-30 23:59:37 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Aiko", "Ren", "Bo Lin"]
  - do: "undo"
    when: "2026-12-30 23:59:37 UTC"
  - do: "step"
    when: "2026-12-30 23:59:37 UTC"
    awaited: ["Aiko", "Ren", "Bo Lin"]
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
      - action: "0.75s Aiko uses a basic strike on Ren (0.75 AP): a full hit. [accuracy d20 (13) + 5 melee = 18; dodge d20 (1) + 5 melee dodge = 6]"
      - damage: "Ren takes 90 damage. [damage 90 base]"
      - action: "0.75s Ren uses a basic strike on Aiko (0.75 AP): a full hit. [accuracy d20 (4) + 5 melee = 9; dodge d20 (2) + 5 melee dodge = 7]"
      - damage: "Aiko takes 90 damage. [damage 90 base]"
    standing:
      - "Aiko: HP 90,000 - 90 = 89,910 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
      - "Ren: HP 90,000 - 90 = 89,910 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 call]"
      - undo: "Undo: the moderator takes back round 2."
      - action: "0.68s Aiko uses a basic strike on Ren (0.75 AP): a full hit. [accuracy d20 (11) + 5 melee = 16; dodge d20 (4) + 5 melee dodge = 9]"
      - damage: "Ren takes 90 damage. [damage 90 base]"
      - action: "0.68s Ren uses a basic strike on Aiko (0.75 AP): a miss. [accuracy d20 (2) + 5 melee = 7; dodge d20 (13) + 5 melee dodge = 18]"
      - action: "0.75s Bo Lin uses a basic strike on Ren (0.75 AP): a miss. [accuracy d20 (8) + 5 melee = 13; dodge d20 (15) + 5 melee dodge = 20]"
    standing:
      - "Aiko: HP 89,910 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Ren: HP 89,910 - 93 = 89,817 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Bo Lin: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: HP 89,910 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Ren: HP 89,817 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Bo Lin: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
outcome: ""
checksum: "98c4c964dd2088161c42b0ac0bb53eefd985864cdbaed566c94e519e7e49d3e8"
