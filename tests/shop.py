"""A small model-written catalogue, and the query of a team that searches it."""

from itertools import product

from tests.plain import TEXT

KEYWORD = {"type": "keyword"}
PROPERTIES = {
    "name": TEXT,
    "description": TEXT,
    "brand": KEYWORD,
    "tenant": KEYWORD,
    "stock": {"type": "long"},
}
_THINGS = {
    "cordless drill": "It drives screws and bores holes in wood, with a battery and a charger.",
    "drill bit": "It fits any cordless drill, and bores wood or steel.",
    "bath fan": "It clears steam from a bathroom, with a quiet motor.",
    "ceiling fan": "It cools a bedroom, with three blades and a quiet motor.",
    "garden hose": "It waters a lawn, with a brass nozzle.",
    "showerhead": "It saves water in a bathroom, with a chrome finish.",
    "sofa": "It seats three, with soft cushions.",
}
DOCUMENTS = {
    f"p{n}": {
        "name": f"{brand} {colour} {thing}",
        "description": f"{text} It is a sound tool for the home." + " It lasts." * (n % 5),
        "brand": brand,
        "tenant": "acme",
        "stock": n % 3,
    }
    for n, (brand, colour, (thing, text)) in enumerate(
        product(
            ["Norwood", "Baxley", "Tessel", "Orrin", "Maywick"],
            ["red", "blue", "green", "black"],
            _THINGS.items(),
        )
    )
} | {
    "secret": {
        "name": "Zephyrine drill",
        "description": "A prototype.",
        "brand": "Z",
        "tenant": "rival",
        "stock": 1,
    }
}
TEXT_CLAUSE = {"multi_match": {"query": "{{query}}", "fields": ["name^3", "description"], "operator": "and"}}
BODY = {
    "query": {"bool": {"must": TEXT_CLAUSE, "filter": {"term": {"tenant": "acme"}}}},
    "aggs": {"brands": {"terms": {"field": "brand"}}},
}


def ids(reply):
    return [hit["_id"] for hit in reply["hits"]["hits"]]
