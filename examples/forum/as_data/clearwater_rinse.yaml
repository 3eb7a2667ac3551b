name: Clearwater Rinse
kind: medical
rank: C
cp: 430
if: target is not Rinsed
defines:
  Rinsed: {description: Nobody can be rinsed twice in one round.}
effects:
  - {dispel: 2}
  - {dispel: 2, if: technique is critical}
  - {apply: Rinsed, ends: a round ends}
master:
  cp: 540
  effects:
    - {dispel: 2}
    - {dispel: 2, if: technique is critical}
    # On their own body a medic has the effects of rank 1, which is the lowest.
    - {dispel: 1, chance: 25% of my healing bonus, if: target is not me}
    - {apply: Rinsed, ends: a round ends}
