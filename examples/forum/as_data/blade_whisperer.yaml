abilities:
  Blade Whisperer:
    effects:
      - {swap: ranged, accuracy: melee}
