name: Threshing Gale
kind: ninjutsu
rank: B
subtype: wind
cp: 665
hits: 12
hits_a_target: 9
targets: 4
damage: 200
accuracy: +1
uses: 1 per round
defines:
  Chaff: {effects: [{this_hit: +6%}, {status: bleeding, needs: 4}]}
effects:
  - {when: each hit, chance: 20%, apply: Chaff}
master:
  cp: 830
  damage: 250
  effects:
    - {when: each hit, chance: 27%, apply: Chaff}
specials:
  wound into one:
    cp: +25%
    without: hits_a_target
    hits: 1
    targets: 1
    damage: 85% of damage
    boosts: [{modifier: unstoppable_damage, value: 100%}]
  called shot:
    cp: +15%
    effects:  # One roll a band. Hits aren't told apart, so every three full hits begin another.
      - {needs: 1, effects: &band [{called_shot: aimed, chances: [6%, 8%, 10%], uses: 2 per round}]}
      - {needs: 4, effects: *band}
      - {needs: 7, effects: *band}
