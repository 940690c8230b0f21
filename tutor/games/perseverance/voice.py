"""How Perseverance speaks."""

from tutor.engine import Voice

voice = Voice("perseverance")
say, step, term, tally = voice.say, voice.step, voice.term, voice.tally
