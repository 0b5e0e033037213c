# Every key of format version 1. Each later release must open this record whole, so do not edit it.
---
rules: togyzkumalak,majority=no
tags:
  event: "010"
  bottom: Åsa
  top: Бота
  Clock: "12:30"
comment: A small board with one tuzdyk.
start:
  turn: bottom
  top: {store: 1, pits: [5, 5, 2]}
  bottom: {store: 0, pits: [5, X, 2]}
moves:
- move: B1
  marks: "!? $1"
  comment: makes a tuzdyk
  variations:
  - [B3, T1]
final: T|01|05,05,XX|05,XX,01|03
result: {top: 1, bottom: 3}
end-comment: Stopped here.
