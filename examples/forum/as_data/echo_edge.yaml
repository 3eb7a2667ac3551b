# No entry defines Deft Fingers or Giant's Haft, so the clauses about them have nothing to act on.
items:
  Echo Edge:
    type: augment
    effects:
      - {when: I land a full hit, if: technique is Echo Edge, free_attack: 12%}
      - {modifier: full_seals, value: 1, only: one-handed}
