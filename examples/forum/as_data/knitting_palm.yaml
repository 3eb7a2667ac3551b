name: Knitting Palm
kind: medical
rank: B
cp: 750
heal: 860 - 215 per target stack of Palm
defines:
  Palm: {stacks: 4, description: Each one makes the next Knitting Palm of the round heal 25% less.}
  # It also marks that this casting has taken its one level off.
  Knitted: {per_user: true, effects: [{cure: worst called shot}, {cure: bleeding}]}
effects:
  - {end: Knitted}
  - effects: &rank_1
      - {heal: 4% - 1% per target stack of Palm}
      - {heal: 4% - 1% per target stack of Palm, if: technique is critical}
      - {apply: Knitted, chance: 15%, if: technique is not critical, ends: a round ends}
      - {apply: Knitted, if: technique is critical, ends: a round ends}
      - {apply: Palm, ends: a round ends}
  - action: Keep Hand in Place
    by: user
    cost: {ap: 0.5, cp: 380}
    times: 3
    ends: a round ends
    effects:
      - {heal: 35% of hp healed}
      - {apply: Knitted, chance: 7%, if: target has no Knitted, ends: a round ends}
master:
  cp: 930
  effects:
    - {end: Knitted}
    - {if: target is me, effects: *rank_1}
    - if: target is not me
      effects:
        - {heal: 215 - 53.75 per target stack of Palm}  # With the 860, it makes 1,075.
        - {heal: 5% - 1.25% per target stack of Palm}
        - {heal: 5% - 1.25% per target stack of Palm, if: technique is critical}
        - {apply: Knitted, chance: 22%, if: technique is not critical, ends: a round ends}
        - {apply: Knitted, if: technique is critical, ends: a round ends}
        - {apply: Palm, ends: a round ends}
    - action: Keep Hand in Place
      by: user
      cost: {ap: 0.5, cp: 470}
      times: 3
      ends: a round ends
      effects:
        - {heal: 35% of hp healed}
        - {apply: Knitted, chance: 14%, if: target is not me and target has no Knitted, ends: a round ends}
        - {apply: Knitted, chance: 7%, if: target is me and target has no Knitted, ends: a round ends}
