abilities:
  Sly Paw:
    specials:
      hidden:
        if: technique is offensive
        uses: 1 per round
        boosts: [{modifier: sneak_chance, value: 100%, cap: 100%}]
    reminders:
      - One action a round, of the user's choice, is listed only as a hidden action. Nothing can expose it.
