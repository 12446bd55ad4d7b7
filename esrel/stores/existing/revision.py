"""A short name for a JSON value."""

import orjson
from xxhash import xxh3_64_hexdigest


def digest(value: object) -> str:
    return xxh3_64_hexdigest(orjson.dumps(value, option=orjson.OPT_SORT_KEYS))
