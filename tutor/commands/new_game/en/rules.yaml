# One entry a rule. Under `requires`, list only what it cannot be understood without.
version: 1
rules:
  - id: turn.play
    title: Playing a card
    text: On your turn, play one card from your hand face up.
    standing: rulebook
    topic: turn
    tier: core

  - id: turn.trick
    title: Taking a trick
    text: When everyone has played, the highest card takes the trick.
    standing: rulebook
    topic: turn
    tier: core
    requires: [turn.play]

  - id: turn.tie
    title: Equal cards
    text: Of two equal cards, the one played later is higher.
    standing: rulebook
    topic: turn
    tier: later
    moment: at the first tie
    mistake: Giving the trick to whoever played first.
    words: [draw, same number]
    requires: [turn.trick]

  - id: end.winner
    title: Who wins
    text: When the hands are empty, the player with the most tricks wins.
    standing: rulebook
    topic: end
    tier: core
    requires: [turn.trick]
