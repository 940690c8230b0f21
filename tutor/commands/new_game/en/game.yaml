# The game itself. These three files hold a tiny card game: put your own in its place.
version: 1
title: $title
languages: [en]
players: [2, 3, 4]
blurb: Play one card a turn, and win the most tricks.
theme: You are rivals at a card table.
goal: Whoever has won the most tricks when the hands are empty wins.
turn: Everyone plays one card, and the highest takes the trick.
topics:
  - {id: turn, title: A turn}
  - {id: end, title: Winning}
