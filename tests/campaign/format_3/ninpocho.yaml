kumite_export: 2
kumite_version: 0.2.0
fight: bridge
view: moderator
ruleset: ninpocho
house_rules: []
house_rule_hashes: {}
seed_hash: ae3a5085c35a003dff648ca5eaaadf8b06153b30b481d013aaf3cd27a0818a09
seed: 91340b9036975a036ef2a7feee960ba0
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
  when: "2026-12-31 09:32:10 UTC"
- do: post
  when: "2026-12-31 09:32:10 UTC"
  fighter: Aiko
  round: 1
  text: attack Ren
- do: post
  when: "2026-12-31 09:32:10 UTC"
  fighter: Ren
  round: 1
  text: attack Aiko
- do: step
  when: "2026-12-31 09:32:10 UTC"
  awaited: [Aiko, Ren]
- do: join
  when: "2026-12-31 09:32:10 UTC"
  sheet:
    name: Bo Lin
    team: Aiko
    max: {hp: 90000}
    rank: C
    stats: {agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100}
    techniques:
    - {cp: 100, damage: 300, name: Ember, kind: ninjutsu, rank: C}
- do: call
  when: "2026-12-31 09:32:10 UTC"
  text: damage Ren 3 --why "a falling tile"
- do: post
  when: "2026-12-31 09:32:10 UTC"
  fighter: Aiko
  round: 2
  text: attack Ren
- do: post
  when: "2026-12-31 09:32:10 UTC"
  fighter: Ren
  round: 2
  text: attack Aiko
- do: post
  when: "2026-12-31 09:32:10 UTC"
  fighter: Bo Lin
  round: 2
  text: attack Ren
- do: step
  when: "2026-12-31 09:32:10 UTC"
  awaited: [Aiko, Ren, Bo Lin]
- do: undo
  when: "2026-12-31 09:32:10 UTC"
- do: step
  when: "2026-12-31 09:32:10 UTC"
  awaited: [Aiko, Ren, Bo Lin]
- do: call
  when: "2026-12-31 09:32:10 UTC"
  text: note Someone is watching. --secret
- do: post
  when: "2026-12-31 09:32:10 UTC"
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
    words: {name: a basic strike, result: a 50% hit}
    dice:
    - of: accuracy
      sides: 20
      face: 4
      source: [Aiko, attack, Ren, 1]
    - of: dodge
      sides: 20
      face: 4
      source: [Ren, defence, Aiko, 1]
    totals:
    - {of: accuracy, owner: Aiko, total: 9}
    - {of: dodge, owner: Ren, total: 9}
  - kind: damage
    time: '0.750000000'
    actor: Aiko
    target: Ren
    figures: {amount: 45}
    totals:
    - {of: damage, owner: Aiko, total: 45}
  - kind: action
    time: '0.750000000'
    actor: Ren
    target: Aiko
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: a full hit}
    dice:
    - of: accuracy
      sides: 20
      face: 15
      source: [Ren, attack, Aiko, 1]
    - of: dodge
      sides: 20
      face: 4
      source: [Aiko, defence, Ren, 1]
    totals:
    - {of: accuracy, owner: Ren, total: 20}
    - {of: dodge, owner: Aiko, total: 9}
  - kind: damage
    time: '0.750000000'
    actor: Ren
    target: Aiko
    figures: {amount: 90}
    totals:
    - {of: damage, owner: Ren, total: 90}
  fighters:
    Aiko:
      team: Aiko
      pools:
        hp: {before: 90000, lost: 90, now: 89910, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '9.25', max: 10}
    Ren:
      team: Ren
      pools:
        hp: {before: 90000, lost: 45, now: 89955, max: 90000}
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
    actor: Aiko
    target: Ren
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: a 75% hit}
    dice:
    - of: accuracy
      sides: 20
      face: 16
      source: [Aiko, attack, Ren, 1]
    - of: dodge
      sides: 20
      face: 15
      source: [Ren, defence, Aiko, 1]
    totals:
    - {of: accuracy, owner: Aiko, total: 21}
    - {of: dodge, owner: Ren, total: 20}
  - kind: damage
    time: '0.681818182'
    actor: Aiko
    target: Ren
    figures: {amount: 68}
    totals:
    - {of: damage, owner: Aiko, total: 68}
  - kind: action
    time: '0.681818182'
    actor: Ren
    target: Aiko
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: a miss}
    dice:
    - of: accuracy
      sides: 20
      face: 6
      source: [Ren, attack, Aiko, 1]
    - of: dodge
      sides: 20
      face: 17
      source: [Aiko, defence, Ren, 1]
    totals:
    - {of: accuracy, owner: Ren, total: 11}
    - {of: dodge, owner: Aiko, total: 22}
  - kind: action
    time: '0.750000000'
    actor: Bo Lin
    target: Ren
    figures: {ap: '0.75'}
    words: {name: a basic strike, result: a full hit}
    dice:
    - of: accuracy
      sides: 20
      face: 13
      source: [Bo Lin, attack, Ren, 1]
    - of: dodge
      sides: 20
      face: 3
      source: [Ren, defence, Bo Lin, 1]
    totals:
    - {of: accuracy, owner: Bo Lin, total: 18}
    - {of: dodge, owner: Ren, total: 8}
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
        hp: {before: 89910, now: 89910, max: 90000}
        cp: {before: 4100, now: 4100, max: 4100}
        ap: {now: '10.25', max: 11}
    Ren:
      team: Ren
      pools:
        hp: {before: 89955, lost: 161, now: 89794, max: 90000}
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
        hp: {before: 89910, now: 89910, max: 90000}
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
checksum: c54b1b3dafaeae4e49eaa28f362adbc6336a8d82165fc3a020c276d820d5fd53
