"""Quiz questions. Each varies a position from a seed; the engine gives the answer, and each wrong one is a mistake."""

from tutor.games.glenmore.questions import building, chronicles, moving, scoring

QUESTIONS = (*moving.QUESTIONS, *building.QUESTIONS, *scoring.QUESTIONS, *chronicles.QUESTIONS)
