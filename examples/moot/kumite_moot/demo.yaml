# Who may draw water from the mill pond? Post as many points as you dare.
ruleset: moot
arguments:
  The Old Charter: {sting: 1d6 + 1, difficulty: 1, breath: 2}
  An Awkward Question:
    sting: 1d4
    effects: [{modifier: point, value: -1, lasts: 2 rounds}]
fighters:
  - {name: Miller, team: Mill, wit: 2, standing: 4, arguments: [The Old Charter]}
  - {name: Carter, team: Mill, wit: 1, standing: 1}
  - {name: Goosegirl, team: Green, wit: 4, arguments: [An Awkward Question]}
  - {name: Sexton, team: Green, wit: 1, standing: 3, arguments: [The Old Charter]}
rounds:
  - Miller: The Old Charter at Goosegirl
    Carter: jibe Sexton
    Goosegirl: [An Awkward Question at Miller, jibe Carter]
    Sexton: The Old Charter at Carter
