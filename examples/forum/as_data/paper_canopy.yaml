name: Paper Canopy
kind: senjutsu
rank: A
subtype: wind
alignment: holy
ap: 3
cp: 2150
maintain: 1075
targets: 3
barrier: {hp: 4250, blocks_genjutsu: true}
effects:
  - {regain: 4%, ends: I have no barrier}
reminders: [Anyone but the user who steps out may duck back under for 1 AP.]
