abilities:
  Iron Body 2:
    effects:
      - {modifier: max_injury, value: 4}  # Two T1 injuries weigh 2, and so does one T2.
      - {modifier: pow, value: 4, only: physical attack}
