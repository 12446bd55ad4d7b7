"""Answers from an index that esrel did not make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from itertools import islice
from pathlib import Path

import orjson

from esrel import settings
from esrel.article import STYLES, Article, Redirect
from esrel.layout import Formula
from esrel.stores.base import Heading, Info, Json, Pair, Vector
from esrel.stores.cluster.client import Client
from esrel.stores.cluster.counting import count_all
from esrel.stores.existing import queries
from esrel.stores.existing.analyzers import Analyzers
from esrel.stores.existing.documents import Documents, values
from esrel.stores.existing.language import analyzer_language
from esrel.stores.existing.mapping import merged_fields, read_mappings, read_membership
from esrel.stores.existing.notes import Notes
from esrel.stores.existing.ranking import Ranker
from esrel.stores.existing.revision import digest
from esrel.stores.existing.roles import choose_roles, text_candidates
from esrel.stores.existing.searching import Searcher
from esrel.stores.existing.view import View
from esrel.stores.existing.words import Words
from esrel.stores.lexicon import Lexicon
from esrel.stores.target import Target
from esrel.words import Analysis, Token, looks_japanese
from esrel.words.stopwords import stop_words

_SAMPLE_ARTICLES = 20
_SAMPLE_LENGTH = 2000


class ExistingStore:
    """Its concept numbers are not hashes of ids, and last only until their documents are written again."""

    def __init__(self, client: Client, name: str, view: View) -> None:
        self.client, self.name, self.index, self._view = client, name, name, view
        self._membership = read_membership(client, name)
        self._indexes = read_mappings(client, name)
        self.fields = merged_fields(self._indexes)
        self.roles = choose_roles(name, self.fields, view.fields)
        self.text_fields = [field.name for field in self.roles["text"]]
        self.title_fields = [field.name for field in self.roles["title"]]
        self.filters: list[Json] = [view.filter] if view.filter else []
        """The `bool` filter clauses that every article matches."""
        if self.roles.is_cirrus and "namespace" not in str(view.filter):
            self.filters.append({"term": {"namespace": 0}})

        searcher = Searcher(client, name, self.filters, min(i.max_hits for i in self._indexes.values()))
        self.documents = Documents(searcher, name, self.roles, len(self._indexes) > 1)
        self._ranker = Ranker(searcher, self.roles, self._tie_breaks)
        self._words = Words(Analyzers(client, name, self._indexes, self.roles), self.counts)
        names = {role: [field.name for field in some] for role, some in self.roles.fields.items() if some}
        self._notes = Notes(settings.home() / ".existing" / digest([client.url, name, names, self.filters]))

    @property
    def size(self) -> int:
        return self._count([{"match_all": {}}])[0]

    @cached_property
    def analysis(self) -> Analysis:
        return Analysis(self._language[0])

    @property
    def tuning(self) -> Mapping[str, float]:
        return dict(self._notes.read()["tuning"])

    @property
    def lexicon(self) -> Lexicon | None:
        note = self._notes.read()["lexicon"]
        return self._notes.open_lexicon(note) if note and note["from"] == self._lexicon_origin() else None

    @cached_property
    def target(self) -> Target:
        return Target(
            self.name, self.analysis, self.roles, self.client, self.index, self.filters, self.documents
        )

    def info(self) -> Info:
        used = {field.parent for some in self.roles.fields.values() for field in some}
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
            "ties_broken_by": [*self._tie_breaks, "_seq_no"],
            "tuning": self.tuning,
            "notes_folder": str(self._notes.folder),
        }
        language, has_lexicon = self.analysis.language, bool(self.lexicon)
        return Info(self.name, "existing", self.client.url, self.size, language, has_lexicon, details)

    def changed(self) -> bool:
        """Only whether the name now stands for something else. Writes do not count."""
        return read_membership(self.client, self.name) != self._membership

    def missing_features(self, formula: Formula) -> list[str]:
        """No field tells where a word first stands, which `pmt` needs, nor in which section."""
        present = {"tfidf", "intercept", *(() if formula.variant == "pmt" else self.roles.styles)}
        return [name for name, beta in asdict(formula.weights).items() if beta and name not in present]

    def tokens(self, texts: Sequence[str]) -> list[list[Token]]:
        return self._words.tokens(texts, self._stop_words)

    def term_counts(self, terms: Sequence[str]) -> list[int]:
        return self.counts(terms)

    def counts(self, phrases: Sequence[str]) -> list[int]:
        return self._count([queries.holds(self.roles.searched, phrase) for phrase in phrases])

    def joint_counts(self, pairs: Sequence[Pair]) -> list[int]:
        return self._count([queries.holds_both(self.roles.searched, a, b) for a, b in pairs])

    def shared(self, pair: Pair, top: int) -> list[int]:
        (found,) = self._ranker.ranked([{"must": queries.holds_both(self.roles.searched, *pair)}], top)
        return list(found.concepts.tolist())

    def vectors(
        self, idfs: Mapping[str, float], formula: Formula, top: int, among: Sequence[int] | None = None
    ) -> list[Vector]:
        """The index's own scores stand in for TFIDF, so the idfs are not used."""
        return self._ranker.vectors(list(idfs), formula, top, among)

    def headings(self, concepts: Sequence[int]) -> list[Heading]:
        return self.documents.headings(concepts)

    def articles(self, concepts: Sequence[int] | None = None) -> Iterator[Article]:
        return self.documents.articles(concepts)

    def sample(self, size: int) -> Iterator[Article]:
        return islice(self.articles(), size)

    def fetch(self, ids: Sequence[str]) -> dict[str, Article]:
        return self.documents.fetch(ids)

    def redirects(self) -> Iterator[Redirect]:
        field = self.fields.get("redirect.title") if self.roles.is_cirrus else None
        for hit in self.documents.hits([field, *self.roles["title"]]) if field else ():
            target = self.documents.heading(hit).title
            yield from (Redirect(title, target) for title in values(hit, filter(None, [field])))

    def save_tuning(self, tuning: Mapping[str, float]) -> None:
        self._notes.save_tuning(tuning)

    def save_lexicon(self, path: Path) -> None:
        self._notes.save_lexicon(self._lexicon_origin(), path)

    def _count(self, matches: Sequence[Json]) -> list[int]:
        return count_all(self.client, self.index, matches, self.filters)

    def _lexicon_origin(self) -> str:
        return digest([self.analysis.language, self.analysis.analyzer.version])

    @property
    def _tie_breaks(self) -> list[str]:
        """With an integer id, the order of equal scores does not depend on how the index was loaded."""
        for name in ("id", "page_id"):
            fields = [index.fields.get(name) for index in self._indexes.values()]
            if all(field and field.kind == "integer" for field in fields):
                return [name]
        return []

    @cached_property
    def _stop_words(self) -> frozenset[str]:
        return stop_words(self.analysis.language)

    @cached_property
    def _language(self) -> tuple[str, str]:
        """The language's code, and how it is known."""
        if self._view.language:
            return self._view.language, "as given"
        text = self.roles["text"][0]
        index = next(index for index in self._indexes.values() if text.name in index.fields)
        if code := analyzer_language(text.analyzer, index.analysis):
            return code, "the analyzer"
        hits = islice(self.documents.hits([text], page_size=_SAMPLE_ARTICLES + 1), _SAMPLE_ARTICLES)
        if looks_japanese("".join(" ".join(values(hit, [text]))[:_SAMPLE_LENGTH] for hit in hits)):
            return "ja", "a sample of the text"
        return "en", "assumed"
