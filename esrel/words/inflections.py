"""The English word forms that follow no rule."""

import re

_PLURALS = """
man men, woman women, child children, mouse mice, louse lice, goose geese, tooth teeth, foot feet, ox oxen,
fungus fungi, cactus cacti, nucleus nuclei, stimulus stimuli, radius radii, larva larvae, alga algae,
antenna antennae, bacterium bacteria, phenomenon phenomena, criterion criteria, genus genera, leaf leaves,
life lives, matrix matrices, vertex vertices, index indices, spectrum spectra, mitochondrion mitochondria
"""
_OTHERS = """
person people, good better best, bad worse worst, bear bore born borne, beat beaten, begin began begun,
bend bent, bind bound, bite bitten, blow blew blown, break broke broken, breed bred, bring brought,
build built, burn burnt, buy bought, catch caught, choose chose chosen, come came, deal dealt, die dying,
dig dug, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
feel felt, fight fought, find found, flee fled, fly flew flown, forget forgot forgotten, freeze froze frozen,
get got, give gave given, go goes went gone, grow grew grown, hang hung, hear heard, hide hid hidden,
hold held, keep kept, know knew known, lay laid, lead led, learn learnt, leave left, lend lent, lose lost,
make made, mean meant, meet met, pay paid, ride rode ridden, ring rang rung, rise rose risen, run ran,
say said, see saw seen, seek sought, sell sold, send sent, shake shook shaken, shoot shot, show shown,
sing sang sung, sink sank sunk, sit sat, sleep slept, speak spoke spoken, spend spent, spin spun,
stand stood, steal stole stolen, strike struck, swear swore sworn, swim swam swum, take took taken,
teach taught, tear tore torn, tell told, think thought, throw threw thrown, wake woke, wear wore worn,
weave woven, win won, write wrote written
"""

SINGULARS = {plural: single for single, plural in map(str.split, _PLURALS.split(","))}
IRREGULAR = SINGULARS | {form: base for base, *forms in map(str.split, _OTHERS.split(",")) for form in forms}
_ENDING = re.compile(r"(?<=..)(?:[fv]e?s?|m[ae]n|[sx][ie]s|i?(?:er|est)|a?e|um|us|[aisy])$")


def root(word: str) -> str:
    """The same for a word and its inflections, and now and then for other words that begin alike."""
    word = word.lower()
    return re.sub(r"(.)\1$", r"\1", _ENDING.sub("", IRREGULAR.get(word, word)))
