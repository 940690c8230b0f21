from tutor.engine import Voice

voice = Voice("batman")
say, step, term, tally = voice.say, voice.step, voice.term, voice.tally
