abilities:
  Cornered Beast:
    effects:
      - {modifier: accuracy, value: 0.5 per 15% of my missing hp up to 2.5}
      - {modifier: dodge, value: 0.5 per 15% of my missing hp up to 2.5}
      - {modifier: dc, value: 0.5 per 15% of my missing hp up to 2.5}
      - {modifier: save, value: 0.5 per 15% of my missing hp up to 2.5}
      - {modifier: stealth, value: 0.5 per 15% of my missing hp up to 2.5}
      - {modifier: awareness, value: 0.5 per 15% of my missing hp up to 2.5}
