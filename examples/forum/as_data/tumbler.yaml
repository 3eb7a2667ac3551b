abilities:
  Tumbler:
    effects:
      - {modifier: auto_dodges, value: 1}
