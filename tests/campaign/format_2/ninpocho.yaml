kumite_export: 2
kumite_version: 0.2.0
fight: bridge
view: moderator
ruleset: ninpocho
house_rules: []
house_rule_hashes: {}
seed_hash: f1ca89933c2c7f54b76796510f852332aad200db2cb65de5240b651b57a3e32b
seed: 718a1035f3acde473858cb43a4573dfd
ended: false
fighters:
- name: Aiko
  team: Aiko
  max: {hp: 90000}
  rank: C
  stats: {agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100}
  techniques:
  - {cp: 100, damage: 300, name: Ember, kind: ninjutsu, rank: C}
- name: Ren
  team: Ren
  max: {hp: 90000}
  rank: C
  stats: {agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100}
  techniques:
  - {cp: 100, damage: 300, name: Ember, kind: ninjutsu, rank: C}
log:
- do: start
  when: "2026-12-31 06:11:20 UTC"
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Aiko
  round: 1
  text: attack Ren
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Ren
  round: 1
  text: attack Aiko
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Aiko, Ren]
- do: join
  when: "2026-12-31 06:11:20 UTC"
  sheet:
    name: Bo Lin
    team: Aiko
    max: {hp: 90000}
    rank: C
    stats: {agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100}
    techniques:
    - {cp: 100, damage: 300, name: Ember, kind: ninjutsu, rank: C}
- do: call
  when: "2026-12-31 06:11:20 UTC"
  text: damage Ren 3 --why "a falling tile"
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Aiko
  round: 2
  text: attack Ren
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Ren
  round: 2
  text: attack Aiko
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Bo Lin
  round: 2
  text: attack Ren
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Aiko, Ren, Bo Lin]
- do: undo
  when: "2026-12-31 06:11:20 UTC"
- do: step
  when: "2026-12-31 06:11:20 UTC"
  awaited: [Aiko, Ren, Bo Lin]
- do: call
  when: "2026-12-31 06:11:20 UTC"
  text: note Someone is watching. --secret
- do: post
  when: "2026-12-31 06:11:20 UTC"
  fighter: Aiko
  round: 3
  text: attack Ren
record:
- round: 1
  events:
  - kind: action
    time: '0.750000000'
    actor: Aiko
    target: Ren
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: a 25% hit}
    dice:
    - of: accuracy
      sides: 20
      face: 3
      source: [Aiko, attack, Ren, 1]
    - of: dodge
      sides: 20
      face: 4
      source: [Ren, defence, Aiko, 1]
    totals:
    - {of: accuracy, owner: Aiko, total: 8}
    - {of: dodge, owner: Ren, total: 9}
  - kind: damage
    time: '0.750000000'
    actor: Aiko
    target: Ren
    figures: {amount: 23}
    totals:
    - {of: damage, owner: Aiko, total: 23}
  - kind: action
    time: '0.750000000'
    actor: Ren
    target: Aiko
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: a miss}
    dice:
    - of: accuracy
      sides: 20
      face: 12
      source: [Ren, attack, Aiko, 1]
    - of: dodge
      sides: 20
      face: 14
      source: [Aiko, defence, Ren, 1]
    totals:
    - {of: accuracy, owner: Ren, total: 17}
    - {of: dodge, owner: Aiko, total: 19}
  fighters:
    Aiko:
      team: Aiko
      pools:
        hp: {before: 90000, now: 90000, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '9.25', max: 10}
    Ren:
      team: Ren
      pools:
        hp: {before: 90000, lost: 23, now: 89977, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '9.25', max: 10}
- round: 2
  events:
  - kind: join
    actor: Bo Lin
    words: {team: Aiko}
  - kind: call
    target: Ren
    words: {what: damage Ren 3, why: a falling tile}
  - kind: damage
    target: Ren
    figures: {amount: 3}
    totals:
    - {of: damage, total: 3}
  - kind: undo
    words: {what: round 2}
  - kind: action
    time: '0.681818182'
    actor: Ren
    target: Aiko
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: 'a full hit, and critical'}
    dice:
    - of: accuracy
      sides: 20
      face: 20
      source: [Ren, attack, Aiko, 1]
    - of: dodge
      sides: 20
      face: 11
      source: [Aiko, defence, Ren, 1]
    totals:
    - {of: accuracy, owner: Ren, total: 25}
    - {of: dodge, owner: Aiko, total: 16}
  - kind: damage
    time: '0.681818182'
    actor: Ren
    target: Aiko
    figures: {amount: 180}
    totals:
    - {of: damage, owner: Ren, total: 180}
  - kind: action
    time: '0.681818182'
    actor: Aiko
    target: Ren
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: a full hit}
    dice:
    - of: accuracy
      sides: 20
      face: 19
      source: [Aiko, attack, Ren, 1]
    - of: dodge
      sides: 20
      face: 16
      source: [Ren, defence, Aiko, 1]
    totals:
    - {of: accuracy, owner: Aiko, total: 24}
    - {of: dodge, owner: Ren, total: 21}
  - kind: damage
    time: '0.681818182'
    actor: Aiko
    target: Ren
    figures: {amount: 90}
    totals:
    - {of: damage, owner: Aiko, total: 90}
  - kind: action
    time: '0.750000000'
    actor: Bo Lin
    target: Ren
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: a full hit}
    dice:
    - of: accuracy
      sides: 20
      face: 17
      source: [Bo Lin, attack, Ren, 1]
    - of: dodge
      sides: 20
      face: 13
      source: [Ren, defence, Bo Lin, 1]
    totals:
    - {of: accuracy, owner: Bo Lin, total: 22}
    - {of: dodge, owner: Ren, total: 18}
  - kind: damage
    time: '0.750000000'
    actor: Bo Lin
    target: Ren
    figures: {amount: 90}
    totals:
    - {of: damage, owner: Bo Lin, total: 90}
  fighters:
    Aiko:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 90000, lost: 180, now: 89820, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '10.25', max: 11}
    Ren:
      team: Ren
      pools:
        hp: {before: 89977, lost: 183, now: 89794, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '10.25', max: 11}
    Bo Lin:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 90000, now: 90000, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '9.25', max: 10}
- round: 3
  events:
  - kind: call
    words: {what: Someone is watching.}
  fighters:
    Aiko:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 89820, now: 89820, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '10.25', max: 11}
    Ren:
      team: Ren
      pools:
        hp: {before: 89794, now: 89794, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '10.25', max: 11}
    Bo Lin:
      team: Aiko and Bo Lin
      pools:
        hp: {before: 90000, now: 90000, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '9.25', max: 10}
outcome: {state: ongoing}
checksum: 77df5c15c3f200f5fc5924ecb973151f4d42c2b7dc48824184ecb8202847ffd3
