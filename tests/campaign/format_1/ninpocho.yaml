kumite_export: 1
kumite_version: "0.1.0"
fight: "bridge"
view: "moderator"
ruleset: "ninpocho"
house_rules: []
house_rule_hashes: {}
seed_hash: "67d81fb46fae9d957cbade763bdfbd36895ad67c5acbeca7fe28f339a202ecd1"
seed: "926aadfd40df6ed0f160b9ac4326461b"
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
    when: "2026-12-31 01:08:55 UTC"
  - do: "post"
    when: "2026-12-31 01:08:55 UTC"
    fighter: "Aiko"
    round: 1
    text: "attack Ren"
  - do: "post"
    when: "2026-12-31 01:08:55 UTC"
    fighter: "Ren"
    round: 1
    text: "attack Aiko"
  - do: "step"
    when: "2026-12-31 01:08:55 UTC"
    awaited: ["Aiko", "Ren"]
  - do: "join"
    when: "2026-12-31 01:08:55 UTC"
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
    when: "2026-12-31 01:08:55 UTC"
    text: "damage Ren 3 --why \"a falling tile\""
  - do: "post"
    when: "2026-12-31 01:08:55 UTC"
    fighter: "Aiko"
    round: 2
    text: "attack Ren"
  - do: "post"
    when: "2026-12-31 01:08:55 UTC"
    fighter: "Ren"
    round: 2
    text: "attack Aiko"
  - do: "post"
    when: "2026-12-31 01:08:55 UTC"
    fighter: "Bo Lin"
    round: 2
    text: "attack Ren"
  - do: "step"
    when: "2026-12-31 01:08:55 UTC"
    awaited: ["Aiko", "Ren", "Bo Lin"]
  - do: "undo"
    when: "2026-12-31 01:08:55 UTC"
  - do: "step"
    when: "2026-12-31 01:08:55 UTC"
    awaited: ["Aiko", "Ren", "Bo Lin"]
  - do: "call"
    when: "2026-12-31 01:08:55 UTC"
    text: "note Someone is watching. --secret"
  - do: "post"
    when: "2026-12-31 01:08:56 UTC"
    fighter: "Aiko"
    round: 3
    text: "attack Ren"
record:
  - round: 1
    events:
      - action: "0.75s Aiko uses a basic strike on Ren (0.75 AP): a 25% hit. [accuracy d20 (10) + 5 melee = 15; dodge d20 (11) + 5 melee dodge = 16]"
      - damage: "Ren takes 23 damage. [damage 90 base × 25% partial hit = 23]"
      - action: "0.75s Ren uses a basic strike on Aiko (0.75 AP): a full hit. [accuracy d20 (19) + 5 melee = 24; dodge d20 (15) + 5 melee dodge = 20]"
      - damage: "Aiko takes 90 damage. [damage 90 base]"
    standing:
      - "Aiko: HP 90,000 - 90 = 89,910 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
      - "Ren: HP 90,000 - 23 = 89,977 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
  - round: 2
    events:
      - join: "Bo Lin joins the fight, on the side of Aiko."
      - call: "Moderator: damage Ren 3 (a falling tile)"
      - damage: "Ren takes 3 damage. [damage 3 by the moderator]"
      - undo: "Undo: the moderator takes back round 2."
      - action: "0.68s Aiko uses a basic strike on Ren (0.75 AP): a miss. [accuracy d20 (1) + 5 melee = 6; dodge d20 (6) + 5 melee dodge = 11]"
      - action: "0.68s Ren uses a basic strike on Aiko (0.75 AP): a miss. [accuracy d20 (14) + 5 melee = 19; dodge d20 (16) + 5 melee dodge = 21]"
      - action: "0.75s Bo Lin uses a basic strike on Ren (0.75 AP): a miss. [accuracy d20 (2) + 5 melee = 7; dodge d20 (18) + 5 melee dodge = 23]"
    standing:
      - "Aiko: HP 89,910 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Ren: HP 89,977 - 3 = 89,974 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Bo Lin: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
  - round: 3
    events:
      - call: "Moderator: Someone is watching."
    standing:
      - "Aiko: HP 89,910 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Ren: HP 89,974 / 90,000; CP 4,100 / 4,100; AP 10.25 / 11 left"
      - "Bo Lin: HP 90,000 / 90,000; CP 4,100 / 4,100; AP 9.25 / 10 left"
outcome: ""
checksum: "dc0269e3ca02136df75324e65b96dd445e403ea2b2adfd9a82b016002d5109ee"
