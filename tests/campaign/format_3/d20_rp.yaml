kumite_export: 2
kumite_version: 0.2.0
fight: bridge
view: moderator
ruleset: d20_rp
house_rules: []
house_rule_hashes: {}
seed_hash: 3ae45b26ea3731d5ec3759997ff7a08d45b36bd2c7688c1c4a2eab25879d239a
seed: 4d8ab16d194c737a6e041d11826dff0c
ended: false
fighters:
- name: Aiko
  team: Aiko
  max: {hp: 900, chakra: 90}
  level: 10
  rank: chuunin
  mods: {str: 3, dex: 5, con: 2}
  techniques:
  - {name: Ember, kind: ninjutsu, rank: C, seals: 2}
- name: Ren
  team: Ren
  max: {hp: 900, chakra: 90}
  level: 10
  rank: chuunin
  mods: {str: 3, dex: 5, con: 2}
  techniques:
  - {name: Ember, kind: ninjutsu, rank: C, seals: 2}
log:
- do: start
  when: "2026-12-31 09:32:10 UTC"
- do: post
  when: "2026-12-31 09:32:10 UTC"
  fighter: Aiko
  round: 1
  text: attack Ren
- do: step
  when: "2026-12-31 09:32:10 UTC"
  awaited: [Aiko]
- do: post
  when: "2026-12-31 09:32:10 UTC"
  fighter: Ren
  round: 1
  text: attack Aiko
- do: step
  when: "2026-12-31 09:32:10 UTC"
  awaited: [Ren]
- do: join
  when: "2026-12-31 09:32:10 UTC"
  sheet:
    name: Bo Lin
    team: Aiko
    max: {hp: 900, chakra: 90}
    level: 10
    rank: chuunin
    mods: {str: 3, dex: 5, con: 2}
    techniques:
    - {name: Ember, kind: ninjutsu, rank: C, seals: 2}
- do: call
  when: "2026-12-31 09:32:10 UTC"
  text: damage Ren 3 --why "a falling tile"
- do: post
  when: "2026-12-31 09:32:10 UTC"
  fighter: Aiko
  round: 2
  text: attack Ren
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Aiko]
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Bo Lin
  round: 2
  text: attack Ren
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Bo Lin]
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Ren
  round: 2
  text: attack Aiko
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Ren]
- do: undo
  when: "2026-12-31 09:32:11 UTC"
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Ren]
- do: call
  when: "2026-12-31 09:32:11 UTC"
  text: note Someone is watching. --secret
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Aiko
  round: 3
  text: attack Ren
record:
- round: 1
  events:
  - kind: initiative
    actor: Aiko
    dice:
    - of: initiative
      sides: 20
      face: 18
      source:
      - Aiko
      - initiative
      - ""
      - 1
    totals:
    - {of: initiative, owner: Aiko, total: 23}
  - kind: initiative
    actor: Ren
    dice:
    - of: initiative
      sides: 20
      face: 2
      source:
      - Ren
      - initiative
      - ""
      - 1
    totals:
    - {of: initiative, owner: Ren, total: 7}
  - kind: order
    words: {order: 'Aiko, Ren'}
  - kind: action
    actor: Aiko
    target: Ren
    words: {outcome: a hit}
    dice:
    - of: attack
      sides: 20
      face: 10
      source: [Aiko, attack, Ren, 1]
    - of: defence
      sides: 20
      face: 7
      source: [Ren, defence, Aiko, 1]
    totals:
    - {of: attack, owner: Aiko, total: 20}
    - {of: defence, owner: Ren, total: 17}
  - kind: damage
    actor: Aiko
    target: Ren
    figures: {amount: 9}
    dice:
    - of: damage
      sides: 8
      face: 8
      source: [Aiko, damage, Ren, 1]
    totals:
    - {of: damage, owner: Aiko, total: 9}
  - kind: action
    actor: Ren
    target: Aiko
    words: {outcome: a critical hit}
    dice:
    - of: attack
      sides: 20
      face: 20
      source: [Ren, attack, Aiko, 1]
    - of: defence
      sides: 20
      face: 6
      source: [Aiko, defence, Ren, 1]
    totals:
    - {of: attack, owner: Ren, total: 30}
    - {of: defence, owner: Aiko, total: 16}
  - kind: damage
    actor: Ren
    target: Aiko
    figures: {amount: 16}
    dice:
    - of: damage
      sides: 8
      face: 7
      source: [Ren, damage, Aiko, 1]
    totals:
    - {of: damage, owner: Ren, total: 16}
  fighters:
    Aiko:
      team: Aiko
      pools:
        hp: {before: 900, lost: 16, now: 884, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Ren:
      team: Ren
      pools:
        hp: {before: 900, lost: 9, now: 891, max: 900}
        chakra: {before: 90, now: 90, max: 90}
- round: 2
  events:
  - kind: join
    actor: Bo Lin
    words: {team: Aiko}
  - kind: initiative
    actor: Bo Lin
    dice:
    - of: initiative
      sides: 20
      face: 6
      source:
      - Bo Lin
      - initiative
      - ""
      - 1
    totals:
    - {of: initiative, owner: Bo Lin, total: 11}
  - kind: order
    words: {order: 'Aiko, Bo Lin, Ren'}
  - kind: call
    target: Ren
    words: {what: damage Ren 3, why: a falling tile}
  - kind: damage
    target: Ren
    figures: {amount: 3}
    totals:
    - {of: damage, total: 3}
  - kind: action
    actor: Aiko
    target: Ren
    words: {outcome: dodged}
    dice:
    - of: attack
      sides: 20
      face: 6
      source: [Aiko, attack, Ren, 1]
    - of: defence
      sides: 20
      face: 15
      source: [Ren, defence, Aiko, 1]
    totals:
    - {of: attack, owner: Aiko, total: 16}
    - {of: defence, owner: Ren, total: 25}
  - kind: action
    actor: Bo Lin
    target: Ren
    words: {outcome: dodged}
    dice:
    - of: attack
      sides: 20
      face: 8
      source: [Bo Lin, attack, Ren, 1]
    - of: defence
      sides: 20
      face: 10
      source: [Ren, defence, Bo Lin, 1]
    totals:
    - {of: attack, owner: Bo Lin, total: 18}
    - {of: defence, owner: Ren, total: 20}
  - kind: undo
    words: {what: a turn in round 2}
  - kind: action
    actor: Ren
    target: Aiko
    words: {outcome: a hit}
    dice:
    - of: attack
      sides: 20
      face: 14
      source: [Ren, attack, Aiko, 1]
    - of: defence
      sides: 20
      face: 8
      source: [Aiko, defence, Ren, 1]
    totals:
    - {of: attack, owner: Ren, total: 24}
    - {of: defence, owner: Aiko, total: 18}
  - kind: damage
    actor: Ren
    target: Aiko
    figures: {amount: 9}
    dice:
    - of: damage
      sides: 8
      face: 8
      source: [Ren, damage, Aiko, 1]
    totals:
    - {of: damage, owner: Ren, total: 9}
  fighters:
    Aiko:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 884, lost: 9, now: 875, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Ren:
      team: Ren
      pools:
        hp: {before: 891, lost: 3, now: 888, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Bo Lin:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 900, now: 900, max: 900}
        chakra: {before: 90, now: 90, max: 90}
- round: 3
  events:
  - kind: call
    words: {what: Someone is watching.}
  fighters:
    Aiko:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 875, now: 875, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Ren:
      team: Ren
      pools:
        hp: {before: 888, now: 888, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Bo Lin:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 900, now: 900, max: 900}
        chakra: {before: 90, now: 90, max: 90}
outcome: {state: ongoing}
checksum: f60712f96c2d5c14a7ca224d05e66382f44385d5ea2f026ed5d97c8fa2bf3c43
