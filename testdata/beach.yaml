---
rules: sauyet
tags: {event: Beach game, top: Ann, bottom: Bo}
comment: The opening from the post.
start:
  turn: top
  top: {store: 0, pits: [4, 4, 4, 4, 4, 4]}
  bottom: {store: 0, pits: [4, 4, 4, 4, 4, 4]}
moves:
  - T4
  - {move: T1, comment: ends the turn, variations: [[T2, B3]]}
  - B5
  - {move: B1, marks: "?", comment: leaves B6 open}
  - T6
final: B|07|01,06,07,02,06,00|00,00,06,06,05,00|02
result: unfinished
