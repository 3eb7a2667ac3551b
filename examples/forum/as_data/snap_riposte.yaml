abilities:
  Snap Riposte:
    effects:
      - {when: I dodge, post: attack attacker, boosts: [{modifier: accuracy, value: 1}], uses: 2 per round}
