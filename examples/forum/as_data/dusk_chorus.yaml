name: Dusk Chorus
kind: senjutsu
rank: A  # The text gives no rank or sense. 3 AP is what rank A costs, and crickets are heard.
subtype: auditory
ap: 3
cp: 2100
targets: 3
accuracy: +2
choose: {host: enemy, second host: enemy}
effects:
  - {modifier: awareness, value: -2, lasts: 2 rounds}
  - {modifier: accuracy, value: -2, lasts: 2 rounds}
  - {modifier: genjutsu_dc, value: -2, lasts: 2 rounds}
specials:
  hitchhiker:
    cp: +15%
    effects: [{modifier: accuracy, value: +3, on: self, lasts: 1 round, if: target is host}]
  second hitchhiker:
    cp: +15%
    effects: [{modifier: accuracy, value: +3, on: self, lasts: 1 round, if: target is second host}]
