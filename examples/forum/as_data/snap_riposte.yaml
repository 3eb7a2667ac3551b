abilities:
  Snap Riposte:
    effects:
      - {when: I dodge, post: attack attacker, boosts: [{modifier: accuracy, value: 1}], uses: 2 per round}
    reminders:
      - {when: I dodge, text: The riposte may be a Taijutsu or Ninjutsu that is no bind. Name it in the effect's post.}
