"""Quiz questions that vary a position from a seed, and take their answers from the engine."""

from tutor.games.perseverance.questions import assemblies, turns

QUESTIONS = (*turns.QUESTIONS, *assemblies.QUESTIONS)
