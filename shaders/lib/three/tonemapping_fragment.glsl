// three.js maps no tones unless it is asked to.
