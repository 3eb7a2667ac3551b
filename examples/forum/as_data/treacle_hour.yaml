name: Treacle Hour
kind: genjutsu
rank: B
cp: 460
maintain: 230
lasts: 20s
if: target has not Clear of Treacle
defines: {Clear of Treacle: {lasts: 30s}}
effects:
  - {drain: 430}
  - {modifier: timing, value: 0.25, only: jutsu}
  - &drag {when: I use a technique, if: technique is jutsu, chance: 20%, damage: 0.25, pool: ap, uses: 2 per round per target}
  - {when: it ends, apply: Clear of Treacle}
master:
  cp: 580
  maintain: 290
  effects:
    - {drain: 540}
    - {modifier: timing, value: 0.5, only: jutsu}
    - {<<: *drag, chance: 27%}
    - {when: it ends, apply: Clear of Treacle}
