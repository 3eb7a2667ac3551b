abilities:
  Crooked Bow:
    style: physical
    only: projectile
    choose: {effect: [Over The Shoulder Without Looking, Needle Threader]}
    effects:
      - {modifier: auto_hit, value: 6%, if: effect is Over The Shoulder Without Looking}
      - {modifier: accuracy, value: -3, if: effect is Over The Shoulder Without Looking}
      - {modifier: called_shot_chance, value: 6%, if: effect is Needle Threader and technique is basic strike}
      - {modifier: dodge, value: -1, if: effect is Needle Threader}
      - when: I land a full hit
        if: [effect is Needle Threader, technique is projectile, technique is taijutsu, technique is not basic strike]
        chance: 4%
        called_shot: random
        on: target
    specials:
      sneak:
        if: [effect is Over The Shoulder Without Looking, technique is basic strike, technique is projectile]
        uses: 1 per round
        boosts: [{modifier: sneak_chance, value: 100%, cap: 100%}]
