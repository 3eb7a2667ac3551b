abilities:
  Anvil Form:
    style: physical
    choose: {effect: [Ringing Blow]}
    defines:
      Ringing: {description: The next bludgeoning attack to connect is more likely to be critical.}
      Rung: {description: Ringing Blow has paid off this round.}
    effects:
      - {modifier: called_shot_chance, value: 6%, only: bludgeoning, if: effect is Ringing Blow}
      - {modifier: critical_range, value: 1, only: bludgeoning, if: target has Ringing and I have no Rung}
      - when: I hit
        if: technique is bludgeoning and target has Ringing and I have no Rung
        effects:
          - {end: Ringing, on: target}
          - {apply: Rung, on: self, ends: a round ends}
      - {when: I hit, if: effect is Ringing Blow and technique is called shot, apply: Ringing, on: target}
