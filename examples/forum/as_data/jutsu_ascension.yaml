abilities:
  Jutsu Ascension:
    specials:
      ascended:
        if: technique is jutsu and technique rank at most B
        rank: +1
        ap: +0.5
        by_rank:  # The rank that it starts at.
          E: {boosts: [{modifier: effect_chance, value: 5%}]}
          D: {boosts: [{modifier: effect_chance, value: 4%}]}
          C: {boosts: [{modifier: effect_chance, value: 14%}]}
          B: {boosts: [{modifier: effect_chance, value: 25%}]}
        cases:
          - if: technique is ninjutsu and technique is damaging
            by_rank:
              E: {damage: +440}
              D: {damage: +615}
              C: {damage: +670}
              B: {damage: +2350}
          - if: technique is taijutsu and technique is damaging
            by_rank:
              E: {damage: +330}
              D: {damage: +460}
              C: {damage: +505}
              B: {damage: +1760}
          - if: technique is genjutsu and technique is damaging
            by_rank:
              E: {damage: +135}
              D: {damage: +175}
              C: {damage: +210}
              B: {damage: +700}
          - if: technique is barrier
            by_rank:
              E: {barrier: {hp: +420}}
              D: {barrier: {hp: +585}}
              C: {barrier: {hp: +640}}
              B: {barrier: {hp: +2230}}
          - if: technique is creation
            by_rank:
              E: {cp: +160, maintain: +75, boosts: [{modifier: minion_hp, value: 570}, {modifier: minion_damage, value: 350}]}
              D: {cp: +230, maintain: +115, boosts: [{modifier: minion_hp, value: 800}, {modifier: minion_damage, value: 490}]}
              C: {cp: +310, maintain: +155, boosts: [{modifier: minion_hp, value: 865}, {modifier: minion_damage, value: 535}]}
              B: {cp: +1580, maintain: +790, boosts: [{modifier: minion_hp, value: 2620}, {modifier: minion_damage, value: 1880}]}
          - if: technique is clone
            by_rank:
              E:
                boosts:
                  - {modifier: minion_hp, value: 8% of my max cp}
                  - {modifier: minion_cp, value: 8% of my max cp}
                  - {modifier: minion_accuracy, value: 1}
              D:
                boosts:
                  - {modifier: minion_hp, value: 6% of my max cp}
                  - {modifier: minion_cp, value: 6% of my max cp}
                  - {modifier: minion_accuracy, value: 2}
              C:
                boosts:
                  - {modifier: minion_hp, value: 6% of my max cp}
                  - {modifier: minion_cp, value: 6% of my max cp}
                  - {modifier: minion_accuracy, value: 2}
              B:
                boosts:
                  - {modifier: minion_hp, value: 9% of my max cp}
                  - {modifier: minion_cp, value: 9% of my max cp}
                  - {modifier: minion_accuracy, value: 3}
          - if: technique is ninjutsu and technique is not creation
            by_rank:
              E: {cp: +145}
              D: {cp: +205}
              C: {cp: +290}
              B: {cp: +1440}
          - if: technique is taijutsu and technique is not creation
            by_rank:
              E: {cp: +110}
              D: {cp: +150}
              C: {cp: +220}
              B: {cp: +1080}
          - if: technique is genjutsu and technique is not creation
            by_rank:
              E: {cp: +100}
              D: {cp: +130}
              C: {cp: +190}
              B: {cp: +605}
