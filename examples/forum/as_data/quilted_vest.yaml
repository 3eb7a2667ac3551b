items:
  Quilted Vest:
    type: gear
    effects:
      - {modifier: critical_taken, value: -0.3}
