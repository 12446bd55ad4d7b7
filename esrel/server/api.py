"""The JSON API. Each question is a GET for one answer, and a POST for a batch."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Body, Depends, Query
from starlette.responses import Response

import esrel
from esrel import search as searching
from esrel.errors import IndexNotFoundError
from esrel.hypernymy.pairs import thresholds
from esrel.search.expansion import TERMS
from esrel.search.topics import Topics
from esrel.server.concurrency import Runner
from esrel.server.service import Service
from esrel.stores.lexicon import still_held

MAX_PAIRS = 100_000
MAX_TEXTS = 1000
_SUGGESTIONS = 8

Pairs = Annotated[list[tuple[str, str]], Body(embed=True, max_length=MAX_PAIRS)]
Texts = Annotated[list[str], Body(embed=True, max_length=MAX_TEXTS)]
Terms = Annotated[list[str] | None, Body(embed=True)]
Template = Annotated[dict[str, Any] | None, Body(embed=True, description="A body with `{{query}}` in it.")]
Top = Annotated[int, Query(ge=0, le=1000)]


def router(service: Service, runner: Runner) -> APIRouter:
    routes = APIRouter(prefix="/api")

    async def chosen(
        index: Annotated[str | None, Query(description="By default, the first.")] = None,
    ) -> esrel.Index:
        if index is not None and index not in service.indexes:
            raise IndexNotFoundError("That index is not served here: see /api/info.")
        return service.indexes[index or next(iter(service.indexes))]

    Index = Annotated[esrel.Index, Depends(chosen)]  # noqa: N806

    def route(method: str, path: str) -> Callable[[Callable[..., object]], None]:
        def add(question: Callable[..., object]) -> None:
            @wraps(question)
            async def answer(**arguments: Any) -> Response:
                def work() -> bytes:
                    return orjson.dumps(question(**arguments), default=lambda row: row._asdict())

                return Response(await runner.in_thread(work), media_type="application/json")

            routes.add_api_route(path, answer, methods=[method], response_model=None)

        return add

    @route("GET", "/info")
    def info(index: Index) -> object:
        """What the index holds."""
        return vars(index.info()) | {"thresholds": thresholds(index.store), "served": list(service.indexes)}

    @route("GET", "/relatedness")
    def relatedness(index: Index, a: str, b: str, method: str | None = None, explain: bool = False) -> object:
        """How related two words or texts are."""
        return index.relatedness(a, b, method=method, explain=explain)

    @route("POST", "/relatedness")
    def relatedness_pairs(
        index: Index, pairs: Pairs, method: str | None = None, explain: bool = False
    ) -> object:
        """The same for many pairs."""
        return index.relatedness_pairs(pairs, method=method, explain=explain)

    @route("GET", "/hypernymy")
    def hypernymy(
        index: Index,
        a: str,
        b: str,
        method: str | None = None,
        threshold: float | None = None,
        explain: bool = False,
    ) -> object:
        """Whether `a` is a kind of `b`, or `b` of `a`."""
        return index.hypernymy(a, b, method=method, threshold=threshold, explain=explain)

    @route("POST", "/hypernymy")
    def hypernymy_pairs(
        index: Index,
        pairs: Pairs,
        method: str | None = None,
        threshold: float | None = None,
        explain: bool = False,
    ) -> object:
        """The same for many pairs."""
        return index.hypernymy_pairs(pairs, method=method, threshold=threshold, explain=explain)

    @route("GET", "/concepts")
    def concepts(
        index: Index, text: str, top: Top = 10, method: str | None = None, explain: bool = False
    ) -> object:
        """The articles that a word or text is most about."""
        return index.concepts(text, top=top, method=method, explain=explain)

    @route("POST", "/concepts")
    def concepts_of_texts(index: Index, texts: Texts, top: Top = 10, method: str | None = None) -> object:
        """The same for many texts."""
        return [index.concepts(text, top=top, method=method) for text in texts]

    def add_list(kind: Literal["related", "broader", "narrower"]) -> None:
        def one(index: Index, word: str, top: Top = 10) -> object:
            return getattr(index, kind)(word, top=top)

        def many(index: Index, words: Texts, top: Top = 10) -> object:
            """The same for many words."""
            return [one(index, word, top) for word in words]

        one.__name__, one.__doc__, many.__name__ = kind, f"A word's {kind} words.", f"{kind}_of_words"
        route("GET", f"/{kind}")(one)
        route("POST", f"/{kind}")(many)

    add_list("related")
    add_list("broader")
    add_list("narrower")

    @route("GET", "/word")
    def word(index: Index, word: str) -> object:
        """How many articles hold a word, and which word it is read as."""
        return {"articles": index.counts([word])[word], "read_as": index.readings([word]).get(word)}

    @route("GET", "/suggest")
    def suggest(index: Index, prefix: Annotated[str, Query(min_length=1, max_length=100)]) -> object:
        """The commonest words that start so."""
        lexicon = index.store.lexicon
        known = (
            word
            for word in (lexicon.part(Topics.of).spellings if lexicon else ())
            if word.startswith(prefix.lower())
        )
        words = [word for _, word in zip(range(_SUGGESTIONS), known, strict=False)]
        return [word for word, is_held in zip(words, still_held(index.store, words), strict=True) if is_held]

    @route("POST", "/taxonomy")
    def taxonomy(
        index: Index, terms: Terms = None, method: str | None = None, threshold: float | None = None
    ) -> object:
        """Terms in a hierarchy of kinds; with none, the corpus's own."""
        found = index.taxonomy(terms or (), method=method, threshold=threshold)
        exports = {"roots": found.roots, "dot": found.to_dot(), "skos": found.to_skos()}
        return {"terms": found.terms, "links": found.links, "unknown": found.unknown} | exports

    @route("GET", "/search")
    def search(index: Index, query: str, top: Top = 10, plain: bool = False, widen: bool = False) -> object:
        """An improved search or, with `plain`, the engine's own."""
        return searching.search(index, query, top=top, widen=widen, terms=0 if plain else TERMS)

    @route("POST", "/search")
    def searches(
        index: Index, queries: Texts, body: Template = None, top: Top = 10, widen: bool = False
    ) -> object:
        """The same for many queries, in a body of your own if you like."""
        return [searching.search(index, query, body=body, top=top, widen=widen) for query in queries]

    @route("GET", "/expand")
    def expand(index: Index, query: str, widen: bool = False) -> object:
        """A body that any client can send."""
        return searching.expand(index, query, widen=widen)

    @route("POST", "/expand")
    def expansions(index: Index, queries: Texts, body: Template = None, widen: bool = False) -> object:
        """The same for many queries, in a body of your own if you like."""
        return [searching.expand(index, query, body=body, widen=widen) for query in queries]

    @route("POST", "/synonyms")
    def synonyms(index: Index, terms: Terms = None) -> object:
        """Synonym rules for some terms; with none, the best for the whole index."""
        rules = searching.synonyms(index, terms or ())
        return [{"rule": str(r), "source": r.source, "adds": r.adds, "evidence": r.evidence} for r in rules]

    return routes
