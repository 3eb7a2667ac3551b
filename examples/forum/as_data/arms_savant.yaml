abilities:
  Arms Savant:
    choose: {weapon: [Slashing, Bludgeoning]}
    final_choice: true
    defines:
      Ragged Edges:
        stacks: 5
        effects: [{modifier: bleeding_damage, value: 8%}]
      Backswing:
        stacks: 100
        effects: [{modifier: damage, value: 30% of technique damage, only: bludgeoning}]
    effects:
      - {when: I inflict bleeding, if: weapon is Slashing and technique is slashing, apply: Ragged Edges, on: target}
      - {when: I miss, if: weapon is Bludgeoning and technique is bludgeoning, apply: Backswing}
      - {when: I hit, if: technique is bludgeoning, end: Backswing}
