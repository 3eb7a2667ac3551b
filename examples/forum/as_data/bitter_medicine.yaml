abilities:
  Bitter Medicine:
    style: either
    branch: medical
    effects:
      - when: I heal someone
        on: 2 random enemies
        check: ninjutsu
        effects:
          - {damage: 12% of hp healed}
