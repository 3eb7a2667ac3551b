kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "ninpocho"
house_rules: []
house_rule_hashes: {}
seed_hash: "4d69bb357a3929884215cb8df1882b9402e62dcbe6adf253c09634d59e136bbb"
seed: "5c915bf1a7175a6221c721f9b874754e"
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
    when: "2026-12-31 00:02:47 UTC"
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Aiko"
    round: 1
    text: "attack Ren"
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Ren"
    round: 1
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Aiko", "Ren"]
  - do: "join"
    when: "2026-12-31 00:02:47 UTC"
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
    when: "2026-12-31 00:02:47 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Aiko"
    round: 2
    text: "attack Ren"
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Ren"
    round: 2
    text: "attack Aiko"
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Aiko", "Ren", "Bo Lin"]
  - do: "undo"
    when: "2026-12-31 00:02:47 UTC"
  - do: "step"
    when: "2026-12-31 00:02:47 UTC"
    awaited: ["Aiko", "Ren", "Bo Lin"]
  - do: "call"
    when: "2026-12-31 00:02:47 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-31 00:02:47 UTC"
    fighter: "Aiko"
    round: 3
    text: "attack Ren"
record:
  - round: 1
    events:
      - action: "0.75s Aiko uses a basic strike on Ren (0.75 AP): a full hit. [accuracy d20 (15) + 5 melee = 20; dodge d20 (2) + 5 melee dodge = 7]"
      - damage: "Ren takes 90 damage. [damage 90 base]"
      - action: "0.75s Ren uses a basic strike on Aiko (0.75 AP): a full hit, and critical. [accuracy d20 (20) + 5 melee = 25; dodge d20 (5) + 5 melee dodge = 10]"
      - damage: "Aiko takes 180 damage. [damage 90 base × 2 critical = 180]"
    standing:
      - "Aiko: HP 90,000 - 180 = 89,820 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
      - "Ren: HP 90,000 - 90 = 89,910 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 call]"
      - undo: "Undo: the moderator takes back round 2."
      - action: "0.68s Aiko uses a basic strike on Ren (0.75 AP): a miss. [accuracy d20 (5) + 5 melee = 10; dodge d20 (16) + 5 melee dodge = 21]"
      - action: "0.68s Ren uses a basic strike on Aiko (0.75 AP): a full hit. [accuracy d20 (11) + 5 melee = 16; dodge d20 (4) + 5 melee dodge = 9]"
      - damage: "Aiko takes 90 damage. [damage 90 base]"
      - action: "0.75s Bo Lin uses a basic strike on Ren (0.75 AP): a miss. [accuracy d20 (10) + 5 melee = 15; dodge d20 (18) + 5 melee dodge = 23]"
    standing:
      - "Aiko: HP 89,820 - 90 = 89,730 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Ren: HP 89,910 - 3 = 89,907 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Bo Lin: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: HP 89,730 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Ren: HP 89,907 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Bo Lin: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
outcome: ""
checksum: "e30ccd721d24676a893a6d492f076cf80fc02bc0083c988bce94c7caad9ba5a0"
