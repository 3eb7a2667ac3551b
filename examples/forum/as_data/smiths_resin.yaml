items:
  Smith's Resin:
    type: consumable
    uses: 3
    effects:
      - {cure: worst weapon}
    specials:
      named weapon:
        description: For a weapon that an ability had its owner name as their single one.
        without: effects
        effects:
          - {cure: worst weapon, ranks: 2}
