"""The language of an existing index, which settles its stop words and how its lexicon is learned."""

import re
from contextlib import suppress

import orjson

from esrel.errors import UsageError
from esrel.stores.base import Json
from esrel.words import language_code

_OTHER_NAMES = {"kuromoji": "ja", "sudachi": "ja", "nori": "ko", "smartcn": "zh", "brazilian": "pt"}
_OTHER_NAMES |= {"porter": "en", "kstem": "en", "bulgarian": "bg", "latvian": "lv", "thai": "th"}


def analyzer_language(analyzer: str, analysis: Json) -> str | None:
    """The first language that is named in an analyzer's definition, in its filters', or in its own name."""
    definition = analysis.get("analyzer", {}).get(analyzer, {})
    used = definition.get("filter", [])
    filters = [
        analysis.get("filter", {}).get(name, {}) for name in ([used] if isinstance(used, str) else used)
    ]
    # Lists of stop words and synonyms are left out, as any word may stand in them.
    choices = [value for spec in filters for value in spec.values() if isinstance(value, str)]
    for word in re.findall("[a-z]{4,}", orjson.dumps([choices, definition, analyzer]).decode().lower()):
        with suppress(UsageError):
            # Wikipedia's `simple` is English, but the analyzer of that name is not.
            if word != "simple":
                return _OTHER_NAMES.get(word) or language_code(word)
    return None
