.tempo = 0,
