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
  - {when: it ends, apply: Clear of Treacle}
master:
  cp: 580
  maintain: 290
  effects:
    - {drain: 540}
    - {modifier: timing, value: 0.5, only: jutsu}
    - {when: it ends, apply: Clear of Treacle}
reminders:
  - Each jutsu of the victim's has a 20% chance, or 27% at rank 2, of costing 0.25 AP more, twice a round at most.
