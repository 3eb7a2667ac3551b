name: Treacle Hour
kind: genjutsu
rank: B
cp: 460
maintain: 230
lasts: 20s
effects:
  - {drain: 430}
  - {modifier: timing, value: 0.25, only: jutsu}
master:
  cp: 580
  maintain: 290
  effects:
    - {drain: 540}
    - {modifier: timing, value: 0.5, only: jutsu}
reminders:
  - Once it ends, that victim is safe from a recast for 30 seconds.
  - Each jutsu of the victim's has a 20% chance, or 27% at rank 2, of costing 0.25 AP more, twice a round at most.
