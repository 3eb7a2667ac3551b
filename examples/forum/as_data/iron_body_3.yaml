abilities:
  Iron Body 3:
    effects:
      - {waive: action, only: break out, uses: 2 per scene}
      - {modifier: agl, value: 4}
      - {modifier: max_injury, value: 2}  # The weight of one T2 injury.
