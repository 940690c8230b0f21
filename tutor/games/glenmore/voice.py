from tutor.engine import Voice

voice = Voice("glenmore")
say, step, term, tally = voice.say, voice.step, voice.term, voice.tally
