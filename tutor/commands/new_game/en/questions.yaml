# Questions for the review and the group quiz. Each wrong answer names its mistake.
version: 1
questions:
  - rule: turn.play
    ask: How many cards do you play on your turn?
    right: One
    wrong:
      - {say: As many as you like, mistake: A turn is a single card.}

  - rule: turn.trick
    ask: A 9, a 4 and a 6 are played. Which takes the trick?
    right: The 9
    wrong:
      - {say: The 6, mistake: Playing last counts only between equal cards.}
      - {say: The 4, mistake: High cards win.}

  - rule: turn.tie
    ask: Two players both play a 9. Who takes the trick?
    right: The later of them
    wrong:
      - {say: The earlier of them, mistake: The later card is the higher one.}

  - rule: end.winner
    ask: What decides the winner?
    right: The number of tricks
    wrong:
      - {say: The numbers on the cards won, mistake: Every trick counts the same.}
