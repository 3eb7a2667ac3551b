abilities:
  Snap Riposte:
    choose: {riposte: technique}
    effects:
      - when: I dodge
        post: riposte at attacker
        provided: [technique is basic strike or taijutsu or ninjutsu, technique is offensive, technique is not bind]
        boosts: [{modifier: accuracy, value: 1}]
        uses: 2 per round
