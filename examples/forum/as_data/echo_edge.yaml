# No entry defines Deft Fingers or Giant's Haft, so the clauses about them have nothing to act on.
items:
  Echo Edge:
    type: augment
    effects:
      - {modifier: follow_up, value: 12%}
      - {modifier: full_seals, value: 1, only: one-handed}
