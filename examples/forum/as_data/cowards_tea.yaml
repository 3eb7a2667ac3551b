items:
  Coward's Tea:
    type: poison
    poison: injury
    instant: true
    uses: 3
    lasts: 2 rounds
    effects:
      - modifier: damage
        value: >-
          -6% - 1% per target dodge penalty - 1% per target genjutsu save penalty
          - 1% per target accuracy penalty - 1% per target genjutsu dc penalty
