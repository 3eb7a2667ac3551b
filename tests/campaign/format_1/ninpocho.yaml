kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "ninpocho"
house_rules: []
house_rule_hashes: {}
seed_hash: "c5a87c10494e2231c22a06eddc0ff11d5dc22f9994d0ae667e5b07213377df5a"
seed: "d6dc5ebafa309ee9ac96ab4b97989be9"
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
    when: "2026-12-31 00:39:38 UTC"
  - do: "post"
    when: "2026-12-31 00:39:38 UTC"
    fighter: "Aiko"
    round: 1
    text: "attack Ren"
  - do: "post"
    when: "2026-12-31 00:39:38 UTC"
    fighter: "Ren"
    round: 1
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 00:39:38 UTC"
    awaited: ["Aiko", "Ren"]
  - do: "join"
    when: "2026-12-31 00:39:38 UTC"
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
    when: "2026-12-31 00:39:38 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Aiko"
    round: 2
    text: "attack Ren"
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Ren"
    round: 2
    text: "attack Aiko"
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Aiko", "Ren", "Bo Lin"]
  - do: "undo"
    when: "2026-12-31 00:39:39 UTC"
  - do: "step"
    when: "2026-12-31 00:39:39 UTC"
    awaited: ["Aiko", "Ren", "Bo Lin"]
  - do: "call"
    when: "2026-12-31 00:39:39 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-31 00:39:39 UTC"
    fighter: "Aiko"
    round: 3
    text: "attack Ren"
record:
  - round: 1
    events:
      - action: "0.75s Aiko uses a basic strike on Ren (0.75 AP): a miss. [accuracy d20 (12) + 5 melee = 17; dodge d20 (19) + 5 melee dodge = 24]"
      - action: "0.75s Ren uses a basic strike on Aiko (0.75 AP): a miss. [accuracy d20 (1) + 5 melee = 6; dodge d20 (8) + 5 melee dodge = 13]"
    standing:
      - "Aiko: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
      - "Ren: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 call]"
      - undo: "Undo: the moderator takes back round 2."
      - action: "0.68s Aiko uses a basic strike on Ren (0.75 AP): a full hit, and critical. [accuracy d20 (20) + 5 melee = 25; dodge d20 (15) + 5 melee dodge = 20]"
      - damage: "Ren takes 180 damage. [damage 90 base × 2 critical = 180]"
      - action: "0.68s Ren uses a basic strike on Aiko (0.75 AP): a full hit. [accuracy d20 (16) + 5 melee = 21; dodge d20 (10) + 5 melee dodge = 15]"
      - damage: "Aiko takes 90 damage. [damage 90 base]"
      - action: "0.75s Bo Lin uses a basic strike on Ren (0.75 AP): a 50% hit. [accuracy d20 (9) + 5 melee = 14; dodge d20 (9) + 5 melee dodge = 14]"
      - damage: "Ren takes 45 damage. [damage 90 base × 50% partial hit = 45]"
    standing:
      - "Aiko: HP 90,000 - 90 = 89,910 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Ren: HP 90,000 - 228 = 89,772 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Bo Lin: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: HP 89,910 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Ren: HP 89,772 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Bo Lin: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
outcome: ""
checksum: "8b41aaaf47830329277db92f5c65bfab1579623de335e7cfaa84a1961f81712a"
