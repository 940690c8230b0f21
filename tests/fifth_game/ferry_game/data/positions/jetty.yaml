version: 1
game: ferry
title: {en: At the jetty, ko: 선착장에서}
state: {landing: 1, oars: 3}
