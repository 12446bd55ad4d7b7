"""Answers from an index that esrel did not make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from itertools import islice
from pathlib import Path

import orjson

from esrel.article import STYLES, Article, Redirect
from esrel.errors import IndexBusyError
from esrel.layout import Formula
from esrel.stores.base import Heading, Info, Json, Pair, Vector
from esrel.stores.cluster.client import Client, ClusterEngine
from esrel.stores.existing.documents import Documents
from esrel.stores.existing.fields import merged_fields, values
from esrel.stores.existing.matching import Matcher
from esrel.stores.existing.membership import read_mappings, read_membership
from esrel.stores.existing.notes import Notes
from esrel.stores.existing.roles import choose_roles, text_candidates
from esrel.stores.existing.searching import Searcher
from esrel.stores.existing.view import View
from esrel.stores.existing.words import Analyzers, Words
from esrel.stores.lexicon import Lexicon
from esrel.stores.target import Target
from esrel.words import Analysis, Reader, Token, detect_language
from esrel.words.languages import named_language
from esrel.words.stopwords import stop_words

_CIRRUS_ARTICLES: Json = {"term": {"namespace": 0}}
_CIRRUS_NO_REDIRECTS: Json = {"bool": {"must_not": {"term": {"page_type": "redirect"}}}}
_SAMPLE_ARTICLES = 50


class ExistingStore:
    """One view of a live index. It keeps nothing that a write could make wrong."""

    manifest = None

    def __init__(self, client: Client, name: str, view: View) -> None:
        self.client, self.name, self.index, self._view = client, name, name, view
        self._membership = read_membership(client, name)
        self._indexes = read_mappings(client, name)
        self.fields = merged_fields(self._indexes)
        self.roles = choose_roles(name, self.fields, view.fields)
        self.filters = view.clauses(self._indexes.values())
        """The `bool` filter clauses that every article matches."""
        implied = [_CIRRUS_ARTICLES] if self.roles.is_cirrus and "namespace" not in str(view.filter) else []
        self.filters += implied
        if self.roles.is_cirrus and "page_type" in self.fields and "page_type" not in str(view.filter):
            self.filters.append(_CIRRUS_NO_REDIRECTS)

        searcher = Searcher(client, name, self.filters, min(i.max_hits for i in self._indexes.values()))
        self.documents = Documents(searcher, name, self.roles, len(self._indexes) > 1)
        self._matcher = Matcher(searcher, self.roles, self._tie_breaks)
        self._words = Words(Analyzers(client, name, self._indexes, self.roles), self.counts)
        # Document-level security may show each user other documents.
        asked = [client.url, client.user, name, self.roles.names, view.filter]
        self._notes = Notes(name, asked, self._membership.limits, self._format_1_views(implied))

    @property
    def size(self) -> int:
        body = {"size": 0, "track_total_hits": True, "query": {"bool": {"filter": self.filters}}}
        return int(self.client.search(self.index, body, ["hits.total.value"])["hits"]["total"]["value"])

    @cached_property
    def analysis(self) -> Analysis:
        return Analysis(self._language[0])

    @property
    def tuning(self) -> Mapping[str, float]:
        return self._notes.tuning

    @property
    def lexicon(self) -> Lexicon | None:
        return self._notes.lexicon(self.analysis)

    @cached_property
    def target(self) -> Target:
        engine, limits = ClusterEngine(self.client, self.index), self.filters[: bool(self._view.filter)]
        several = len(self._indexes) > 1
        return Target(
            self.name, self.analysis, self.roles, engine, self.client, self.filters, limits, several
        )

    def info(self) -> Info:
        used = {field.parent for field in self.roles.used}
        details = {
            "language_from": self._language[1],
            "indexes": list(self._indexes),
            "text": self.roles.describe("text"),
            "title": self.roles.describe("title"),
            "category": self.roles.describe("category"),
            "brand": self.roles.describe("brand"),
            "layout": {style: self.roles.describe(style) for style in self.roles.styles},
            "unmapped_roles": [style for style in STYLES if not self.roles[style]],
            "unused_text_fields": [f.name for f in text_candidates(self.fields) if f.parent not in used],
            "filter": [orjson.dumps(clause).decode() for clause in self.filters],
            "alias_limits": list(filter(None, self._membership.limits)),
            "scores": "BM25" if self._matcher.has_bm25 else "the same for every match",
            "needs_upgrade": (is_old := self._notes.needs_upgrade(self.analysis)),
            "ties_broken_by": [*self._tie_breaks, "_seq_no"],
            "tuning": self.tuning,
            "notes_folder": str(self._notes.folder),
        }
        language, has_lexicon = self.analysis.language, not is_old and bool(self.lexicon)
        return Info(self.name, "existing", self.client.url, self.size, language, has_lexicon, details)

    def changed(self) -> bool:
        """Only whether the name now stands for something else. Writes do not count."""
        return read_membership(self.client, self.name) != self._membership

    def missing_features(self, formula: Formula) -> list[str]:
        """No field tells where a word first stands, which `pmt` needs, nor in which section."""
        present = {"tfidf", "intercept", *(() if formula.variant == "pmt" else self.roles.styles)}
        return [name for name, beta in asdict(formula.weights).items() if beta and name not in present]

    def tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        return self._words.tokens(texts, stop_words(self.analysis.language))

    def lexicon_tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        lexicon, analyzer = self.lexicon, self.analysis.analyzer
        return (
            Reader(analyzer, lexicon.uses, lexicon.share_written).read(texts)
            if lexicon
            else analyzer.tokens(texts)
        )

    def term_counts(self, terms: Sequence[str]) -> list[int]:
        return self.counts(terms)

    def counts(self, phrases: Sequence[str]) -> list[int]:
        return self.client.count_all(self.index, list(map(self._matcher.holds, phrases)), self.filters)

    def joint_counts(self, pairs: Sequence[Pair]) -> list[int]:
        return self.client.count_all(self.index, list(map(self._matcher.holds_both, pairs)), self.filters)

    def shared(self, pair: Pair, top: int) -> list[int]:
        return self._matcher.shared(pair, top)

    def vectors(
        self, idfs: Mapping[str, float], formula: Formula, top: int, among: Sequence[int] | None = None
    ) -> list[Vector]:
        """The index's own scores stand in for TFIDF, so the idfs are not used."""
        return self._matcher.vectors(list(idfs), formula, top, among)

    def headings(self, concepts: Sequence[int]) -> list[Heading]:
        return self.documents.headings(concepts)

    def articles(self, concepts: Sequence[int] | None = None) -> Iterator[Article]:
        return self.documents.articles(concepts)

    def sample(self, size: int) -> Iterator[Article]:
        return self.documents.sample(size, self.size)

    def fetch(self, ids: Sequence[str]) -> dict[str, Article]:
        return self.documents.fetch(ids)

    def concepts_of(self, ids: Sequence[str]) -> dict[str, int]:
        return self.documents.concepts_of(ids)

    def redirects(self) -> Iterator[Redirect]:
        field = self.fields.get("redirect.title") if self.roles.is_cirrus else None
        for hit in self.documents.hits([field, *self.roles["title"]]) if field else ():
            target = self.documents.heading(hit).title
            yield from (Redirect(title, target) for title in values(hit, filter(None, [field])))

    def save_tuning(self, tuning: Mapping[str, float]) -> None:
        self._notes.save_tuning(tuning)

    def save_lexicon(self, path: Path) -> None:
        if read_membership(self.client, self.name).limits != self._membership.limits:
            raise IndexBusyError(f"The filter of '{self.name}' changed meanwhile: run `esrel learn` again.")
        self._notes.save_lexicon(path, self.analysis)

    def _format_1_views(self, implied: list[Json]) -> list[object]:
        """Format 1 had no labels, and took fewer names for a title's."""
        given = self._view.filter
        filters = [{"query_string": {"query": given}} if isinstance(given, str) else given] if given else []
        names = {role: some for role, some in self.roles.names.items() if role not in ("category", "brand")}
        untitled = {role: some for role, some in names.items() if role != "title"}
        is_new_guess = self.roles.reasons.get("title") != "as given"
        return [
            [self.client.url, self.name, roles, filters + implied]
            for roles in ([names, untitled] if is_new_guess else [names])
        ]

    @property
    def _tie_breaks(self) -> list[str]:
        """With an integer id, the order of equal scores does not depend on how the index was loaded."""
        for name in ("id", "page_id"):
            fields = [index.fields.get(name) for index in self._indexes.values()]
            if all(field and field.kind == "integer" for field in fields):
                return [name]
        return []

    @cached_property
    def _language(self) -> tuple[str, str]:
        """The language's code, and how it is known."""
        if self._view.language:
            return self._view.language, "as given"
        if learned := self._notes.language:
            return learned, "as learned"
        text = self.roles["text"][0]
        index = next(index for index in self._indexes.values() if text.name in index.fields)
        # A custom analyzer's filters say little: Wikipedia's borrow those of other languages.
        if text.analyzer not in index.analysis.get("analyzer", ()) and (
            code := named_language(text.analyzer)
        ):
            return code, "the analyzer"
        hits = islice(self.documents.hits([text], page_size=_SAMPLE_ARTICLES + 1), _SAMPLE_ARTICLES)
        code = detect_language(" ".join(values(hit, [text])) for hit in hits)
        return (code, "a sample of the text") if code else ("en", "assumed")
