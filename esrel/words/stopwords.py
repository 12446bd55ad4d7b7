"""Function words. They are indexed like any other, and left out only of text vectors and the lexicon."""

from functools import cache

# Public English lists also hold words such as "computer", "fire" and "world", which people ask about.
_ENGLISH = """
a about above across after again against all almost along already also although always am among amongst
an and another any anyone anything are aren around as at be became because become becomes been before
being below beside besides between both but by can cannot could couldn d did didn do does doesn doing don
done down during each eg either else etc even ever every for from further had hadn has hasn have haven
having he hence her here hers herself him himself his how however i ie if in into is isn it its itself
just least less ll m many may me might more moreover most much must my myself neither never nevertheless
no nor not now of off often on once one only onto or other others otherwise our ours ourselves out over
own per perhaps quite rather re s same several shall she should shouldn since so some someone something
sometimes still such t than that the their theirs them themselves then there thereby therefore these they
this those though through throughout thus to too toward towards under unless until up upon us ve very via
was wasn we were weren what whatever when whenever where whereas whereby whether which while who whom
whose why will with within without would wouldn yet you your yours yourself yourselves
"""


@cache
def stop_words(language: str) -> frozenset[str]:
    """The lower-case stop words of a language; none if no list is known."""
    if language == "en":
        return frozenset(_ENGLISH.split())
    import stopwordsiso

    return frozenset(stopwordsiso.stopwords(language))
