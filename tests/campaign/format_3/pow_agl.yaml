kumite_export: 2
kumite_version: 0.2.0
fight: bridge
view: moderator
ruleset: pow_agl
house_rules: []
house_rule_hashes: {}
seed_hash: 0a434d535216408534e0913286877dcb55a321375016b5edc1aae2c8d0501055
seed: c40c080671e18d15e4703cf06e57b398
ended: false
rulings: {basic_cost: 5}
fighters:
- name: Aiko
  team: Aiko
  max: {injury: 900}
  stats: {pow: 10, agl: 10, sol: 10}
  chakra: 100
  techniques:
  - {name: Ember, kind: ninjutsu, chakra: 5, pow: 2}
- name: Ren
  team: Ren
  max: {injury: 900}
  stats: {pow: 10, agl: 10, sol: 10}
  chakra: 100
  techniques:
  - {name: Ember, kind: ninjutsu, chakra: 5, pow: 2}
log:
- do: start
  when: "2026-12-31 09:32:11 UTC"
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Aiko
  round: 1
  text: attack Ren
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Aiko]
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Ren
  round: 1
  text: "take\nattack Aiko"
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Ren]
- do: join
  when: "2026-12-31 09:32:11 UTC"
  sheet:
    name: Bo Lin
    team: Aiko
    max: {injury: 900}
    stats: {pow: 10, agl: 10, sol: 10}
    chakra: 100
    techniques:
    - {name: Ember, kind: ninjutsu, chakra: 5, pow: 2}
- do: call
  when: "2026-12-31 09:32:11 UTC"
  text: damage Ren 3 --why "a falling tile"
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Aiko
  round: 2
  text: "take\nattack Ren"
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Aiko]
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Ren
  round: 2
  text: "take\nattack Aiko"
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Ren]
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Bo Lin
  round: 2
  text: attack Ren
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Bo Lin]
- do: undo
  when: "2026-12-31 09:32:11 UTC"
- do: step
  when: "2026-12-31 09:32:11 UTC"
  awaited: [Bo Lin]
- do: call
  when: "2026-12-31 09:32:11 UTC"
  text: note Someone is watching. --secret
- do: post
  when: "2026-12-31 09:32:11 UTC"
  fighter: Aiko
  round: 3
  text: "take\nattack Ren"
record:
- round: 1
  events:
  - kind: action
    actor: Aiko
    target: Ren
    totals:
    - {of: pow, owner: Aiko, total: 10}
    - {of: agl, owner: Aiko, total: 10}
  - kind: action
    actor: Ren
    words: {attacks: '#1, Aiko''s attack'}
  - kind: damage
    actor: Aiko
    target: Ren
    totals:
    - {of: damage, owner: Aiko, total: 2}
  - kind: action
    actor: Ren
    target: Aiko
    totals:
    - {of: pow, owner: Ren, total: 10}
    - {of: agl, owner: Ren, total: 10}
  fighters:
    Aiko:
      team: Aiko
      pools:
        injury: {before: 0, now: 0, max: 900}
        chakra: {before: 100, lost: 5, now: 95, max: 100}
        actions: {now: 5, max: 6}
      statuses:
      - name: incoming
        level: 1
        detail: "1: Ren's attack, POW 10, AGL 10"
    Ren:
      team: Ren
      pools:
        injury: {before: 0, gained: 2, now: 2, max: 900}
        chakra: {before: 100, lost: 5, now: 95, max: 100}
        actions: {now: 5, max: 6}
      statuses:
      - {name: injury, level: 2}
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
  - kind: action
    actor: Aiko
    words: {attacks: '#1, Ren''s attack'}
  - kind: damage
    actor: Ren
    target: Aiko
    totals:
    - {of: damage, owner: Ren, total: 2}
  - kind: action
    actor: Aiko
    target: Ren
    totals:
    - {of: pow, owner: Aiko, total: 10}
    - {of: agl, owner: Aiko, total: 10}
  - kind: action
    actor: Ren
    words: {attacks: '#1, Aiko''s attack'}
  - kind: damage
    actor: Aiko
    target: Ren
    totals:
    - {of: damage, owner: Aiko, total: 2}
  - kind: action
    actor: Ren
    target: Aiko
    totals:
    - {of: pow, owner: Ren, total: 10}
    - {of: agl, owner: Ren, total: 10}
  - kind: undo
    words: {what: a turn in round 2}
  - kind: action
    actor: Bo Lin
    target: Ren
    totals:
    - {of: pow, owner: Bo Lin, total: 10}
    - {of: agl, owner: Bo Lin, total: 10}
  fighters:
    Aiko:
      team: Aiko and Bo Lin
      pools:
        injury: {before: 0, gained: 2, now: 2, max: 900}
        chakra: {before: 95, lost: 5, now: 90, max: 100}
        actions: {now: 5, max: 6}
      statuses:
      - {name: injury, level: 2}
      - name: incoming
        level: 1
        detail: "1: Ren's attack, POW 10, AGL 10"
    Ren:
      team: Ren
      pools:
        injury: {before: 2, gained: 5, now: 7, max: 900}
        chakra: {before: 95, lost: 5, now: 90, max: 100}
        actions: {now: 5, max: 6}
      statuses:
      - {name: injury, level: 2}
      - {name: injury, level: 2}
      - name: incoming
        level: 1
        detail: "1: Bo Lin's attack, POW 10, AGL 10"
    Bo Lin:
      team: Aiko and Bo Lin
      pools:
        injury: {before: 0, now: 0, max: 900}
        chakra: {before: 100, lost: 5, now: 95, max: 100}
        actions: {now: 5, max: 6}
- round: 3
  events:
  - kind: call
    words: {what: Someone is watching.}
  fighters:
    Aiko:
      team: Aiko and Bo Lin
      pools:
        injury: {before: 2, now: 2, max: 900}
        chakra: {before: 90, now: 90, max: 100}
        actions: {now: 5, max: 6}
      statuses:
      - {name: injury, level: 2}
      - name: incoming
        level: 1
        detail: "1: Ren's attack, POW 10, AGL 10"
    Ren:
      team: Ren
      pools:
        injury: {before: 7, now: 7, max: 900}
        chakra: {before: 90, now: 90, max: 100}
        actions: {now: 5, max: 6}
      statuses:
      - {name: injury, level: 2}
      - {name: injury, level: 2}
      - name: incoming
        level: 1
        detail: "1: Bo Lin's attack, POW 10, AGL 10"
    Bo Lin:
      team: Aiko and Bo Lin
      pools:
        injury: {before: 0, now: 0, max: 900}
        chakra: {before: 95, now: 95, max: 100}
        actions: {now: 5, max: 6}
outcome: {state: ongoing}
checksum: bf2199678056a9b9deb2d4eaf830a88588d49f1d8be7a5a6eb130b0fb672749e
