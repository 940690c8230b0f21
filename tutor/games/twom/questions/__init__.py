"""Quiz questions. Each varies a position, and takes its answer from playing on it."""

from tutor.games.twom.questions import by_day, by_night

QUESTIONS = (*by_day.QUESTIONS, *by_night.QUESTIONS)
