kumite_export: 2
kumite_version: 0.2.0
fight: bridge
view: moderator
ruleset: d20_rp
house_rules: []
house_rule_hashes: {}
seed_hash: ea0b391e8ca3475496445ca4c052f7dda3fbbeadf0fd07c50ad98f78340b9812
seed: bf301598b2e01e15dd9b9ef008eb5b01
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
  when: "2026-12-31 06:11:20 UTC"
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Ren
  round: 1
  text: attack Aiko
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Ren]
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Aiko
  round: 1
  text: attack Ren
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Aiko]
- do: join
  when: "2026-12-31 06:11:20 UTC"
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
  when: "2026-12-31 06:11:20 UTC"
  text: damage Ren 3 --why "a falling tile"
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Ren
  round: 2
  text: attack Aiko
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Ren]
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Aiko
  round: 2
  text: attack Ren
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Aiko]
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Bo Lin
  round: 2
  text: attack Ren
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Bo Lin]
- do: undo
  when: "2026-12-31 06:11:20 UTC"
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Bo Lin]
- do: call
  when: "2026-12-31 06:11:20 UTC"
  text: note Someone is watching. --secret
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Ren
  round: 3
  text: attack Aiko
record:
- round: 1
  events:
  - kind: initiative
    actor: Aiko
    dice:
    - of: initiative
      sides: 20
      face: 4
      source:
      - Aiko
      - initiative
      - ""
      - 1
    totals:
    - {of: initiative, owner: Aiko, total: 9}
  - kind: initiative
    actor: Ren
    dice:
    - of: initiative
      sides: 20
      face: 15
      source:
      - Ren
      - initiative
      - ""
      - 1
    totals:
    - {of: initiative, owner: Ren, total: 20}
  - kind: order
    words: {order: 'Ren, Aiko'}
  - kind: action
    actor: Ren
    target: Aiko
    words: {outcome: a hit}
    dice:
    - of: attack
      sides: 20
      face: 15
      source: [Ren, attack, Aiko, 1]
    - of: defence
      sides: 20
      face: 8
      source: [Aiko, defence, Ren, 1]
    totals:
    - {of: attack, owner: Ren, total: 25}
    - {of: defence, owner: Aiko, total: 18}
  - kind: damage
    actor: Ren
    target: Aiko
    figures: {amount: 7}
    dice:
    - of: damage
      sides: 8
      face: 6
      source: [Ren, damage, Aiko, 1]
    totals:
    - {of: damage, owner: Ren, total: 7}
  - kind: action
    actor: Aiko
    target: Ren
    words: {outcome: dodged}
    dice:
    - of: attack
      sides: 20
      face: 1
      source: [Aiko, attack, Ren, 1]
    - of: defence
      sides: 20
      face: 9
      source: [Ren, defence, Aiko, 1]
    totals:
    - {of: attack, owner: Aiko, total: 11}
    - {of: defence, owner: Ren, total: 19}
  fighters:
    Aiko:
      team: Aiko
      pools:
        hp: {before: 900, lost: 7, now: 893, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Ren:
      team: Ren
      pools:
        hp: {before: 900, now: 900, max: 900}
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
      face: 1
      source:
      - Bo Lin
      - initiative
      - ""
      - 1
    totals:
    - {of: initiative, owner: Bo Lin, total: 6}
  - kind: order
    words: {order: 'Ren, Aiko, Bo Lin'}
  - kind: call
    target: Ren
    words: {what: damage Ren 3, why: a falling tile}
  - kind: damage
    target: Ren
    figures: {amount: 3}
    totals:
    - {of: damage, total: 3}
  - kind: action
    actor: Ren
    target: Aiko
    words: {outcome: dodged}
    dice:
    - of: attack
      sides: 20
      face: 19
      source: [Ren, attack, Aiko, 1]
    - of: defence
      sides: 20
      face: 20
      source: [Aiko, defence, Ren, 1]
    totals:
    - {of: attack, owner: Ren, total: 29}
    - {of: defence, owner: Aiko, total: 30}
  - kind: action
    actor: Aiko
    target: Ren
    words: {outcome: a hit}
    dice:
    - of: attack
      sides: 20
      face: 17
      source: [Aiko, attack, Ren, 1]
    - of: defence
      sides: 20
      face: 7
      source: [Ren, defence, Aiko, 1]
    totals:
    - {of: attack, owner: Aiko, total: 27}
    - {of: defence, owner: Ren, total: 17}
  - kind: damage
    actor: Aiko
    target: Ren
    figures: {amount: 5}
    dice:
    - of: damage
      sides: 8
      face: 4
      source: [Aiko, damage, Ren, 1]
    totals:
    - {of: damage, owner: Aiko, total: 5}
  - kind: undo
    words: {what: a turn in round 2}
  - kind: action
    actor: Bo Lin
    target: Ren
    words: {outcome: a hit}
    dice:
    - of: attack
      sides: 20
      face: 7
      source: [Bo Lin, attack, Ren, 1]
    - of: defence
      sides: 20
      face: 6
      source: [Ren, defence, Bo Lin, 1]
    totals:
    - {of: attack, owner: Bo Lin, total: 17}
    - {of: defence, owner: Ren, total: 16}
  - kind: damage
    actor: Bo Lin
    target: Ren
    figures: {amount: 5}
    dice:
    - of: damage
      sides: 8
      face: 4
      source: [Bo Lin, damage, Ren, 1]
    totals:
    - {of: damage, owner: Bo Lin, total: 5}
  fighters:
    Aiko:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 893, now: 893, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Ren:
      team: Ren
      pools:
        hp: {before: 900, lost: 13, now: 887, max: 900}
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
        hp: {before: 893, now: 893, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Ren:
      team: Ren
      pools:
        hp: {before: 887, now: 887, max: 900}
        chakra: {before: 90, now: 90, max: 90}
    Bo Lin:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 900, now: 900, max: 900}
        chakra: {before: 90, now: 90, max: 90}
outcome: {state: ongoing}
checksum: 45f37b8a9e07360c10b32c0878918b9e78559f3b7da5b9db469cd16c50791ec6
