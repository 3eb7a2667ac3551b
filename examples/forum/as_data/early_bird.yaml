abilities:
  Early Bird:
    effects:
      - {modifier: head_start, value: 1}
