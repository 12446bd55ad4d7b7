"""A segment: the inverted index and the text of some articles, in one file that never changes."""

from collections.abc import Iterator, Sequence
from compression import zstd
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson

from esrel.arrays import Bools, Ints, changes, find, offsets, ranges
from esrel.article import Article, Redirect, concept_number
from esrel.stores.arrayfile import ArrayFile, ArrayWriter, key_hashes, write_arrays
from esrel.stores.base import Entry, Heading, Identity, restore, structure
from esrel.words import Analysis, invert

# The concept number of an article that was analysed and then left out.
LEFT_OUT = -1


class Block(NamedTuple):
    """A batch as a worker leaves it. Each term's postings, and its positions, are one run of the arrays."""

    terms: Ints
    posting_counts: Ints
    position_counts: Ints
    article: Ints
    weight: Ints
    frequency: Ints
    layout: Ints
    position: Ints
    lengths: Ints
    """The number of positions that each article takes up."""
    bodies: list[bytes]


def prepare_block(articles: Sequence[Article], analysis: Analysis) -> Block:
    postings = invert(articles, analysis.analyzer)
    posting_bounds = offsets(np.bincount(postings.term))
    # An unused position after each text and each title keeps a phrase from running on into the next.
    part_lengths = np.diff(postings.part_starts)
    gaps = np.repeat(np.arange(len(part_lengths), dtype=np.uint32), part_lengths)
    compress = partial(zstd.ZstdCompressor(1).compress, mode=zstd.ZstdCompressor.FLUSH_FRAME)
    return Block(
        terms=key_hashes(postings.terms),
        posting_counts=np.diff(posting_bounds).astype(np.uint32),
        position_counts=np.diff(offsets(postings.frequency)[posting_bounds]).astype(np.uint32),
        article=postings.article.astype(np.min_scalar_type(len(articles))),
        weight=postings.weight,
        frequency=np.minimum(postings.frequency, 255).astype(np.uint8),
        layout=postings.layout.astype(np.min_scalar_type(postings.layout.max(initial=0))),
        position=postings.occurrences.astype(np.uint32) + gaps[postings.occurrences],
        lengths=part_lengths[0::2] + part_lengths[1::2] + 2,
        bodies=[compress(orjson.dumps([article.text, *structure(article)])) for article in articles],
    )


def write_segment(
    path: Path, blocks: Sequence[Block], entries: Sequence[Entry | None], redirects: Sequence[Redirect]
) -> None:
    article_starts = offsets(np.concatenate([block.lengths for block in blocks]))
    first_articles = offsets([len(block.lengths) for block in blocks])
    run_terms = np.concatenate([block.terms for block in blocks])
    order = run_terms.argsort(kind="stable")
    new_term = changes(run_terms[order])
    with write_arrays(path) as file:
        file.add("terms", run_terms[order[new_term]])
        postings = _Merge(file, "postings", [block.posting_counts for block in blocks], order, new_term)
        postings.add("article", [block.article for block in blocks], first_articles)
        postings.add("weight", [block.weight for block in blocks])
        postings.add("frequency", [block.frequency for block in blocks])
        postings.add("layout", [block.layout for block in blocks])
        positions = _Merge(file, "positions", [block.position_counts for block in blocks], order, new_term)
        positions.add("position", [block.position for block in blocks], article_starts[first_articles])
        file.add("article_starts", article_starts.astype(np.uint32))
        file.add("concepts", np.array([concept_number(e.id) if e else LEFT_OUT for e in entries], np.int64))
        identities = [entry.identity if entry else (0, 0, 0) for entry in entries]
        file.add("identities", np.array(identities, np.int64).reshape(-1, 3))
        file.add_blobs("headings", (orjson.dumps(entry and entry[:2]) for entry in entries))
        file.add_blobs("bodies", (body for block in blocks for body in block.bodies))
        file.add_blobs("redirects", [zstd.compress(orjson.dumps(list(map(tuple, redirects))))])


class _Merge:
    """Interleaves the blocks' runs by term, one column at a time and with no sort of the rows."""

    def __init__(
        self, file: ArrayWriter, name: str, lengths: list[Ints], order: Ints, new_term: Bools
    ) -> None:
        bounds = offsets(np.concatenate(lengths)[order])
        starts = np.empty_like(order)
        starts[order] = bounds[:-1]
        self._file, self._size = file, bounds[-1]
        self._runs = list(zip(np.split(starts, offsets(list(map(len, lengths)))[1:-1]), lengths, strict=True))
        file.add(name, bounds[np.append(new_term, True)].astype(np.uint32))

    def add(self, name: str, columns: list[Ints], shifts: Ints | None = None) -> None:
        dtype = np.result_type(*columns) if shifts is None else np.dtype(np.uint32)
        merged = np.empty(self._size, dtype)
        for number, (column, run) in enumerate(zip(columns, self._runs, strict=True)):
            merged[ranges(*run)] = column if shifts is None else column + shifts[number]
        self._file.add(name, merged)


class Segment:
    """Articles are known here by their number within the segment."""

    def __init__(self, path: Path) -> None:
        self.file = ArrayFile(path)
        self.concepts = self.file["concepts"]
        self.article, self.weight, self.layout = (
            self.file["article"],
            self.file["weight"],
            self.file["layout"],
        )

    def runs(self, kind: str, terms: Ints) -> tuple[Ints, Ints]:
        """Where each term's `postings` or `positions` start and end."""
        places, found = find(self.file["terms"], terms)
        bounds = self.file[kind]
        return bounds[places], bounds[places + found]

    def phrase_articles(self, runs: Sequence[tuple[int, int]]) -> Ints:
        """The articles in which terms, given by their runs of positions, follow one another."""
        positions = [self.file["position"][start:end] for start, end in runs]
        rarest, *others = sorted(range(len(runs)), key=lambda place: len(positions[place]))
        matches = positions[rarest]
        for place in others:
            # Searching in the file's own type saves a copy of the common term's positions.
            wanted = (matches + np.int64(place - rarest)).astype(matches.dtype)
            among = positions[place]
            matches = matches[among.take(among.searchsorted(wanted), mode="clip") == wanted]
            if not len(matches):
                break
        articles: Ints = self.file["article_starts"].searchsorted(matches, "right") - 1
        return articles[changes(articles)]

    def heading(self, number: int) -> Heading:
        return Heading(*orjson.loads(self.file.blob("headings", number)))

    def identity(self, number: int) -> Identity:
        return Identity(*self.file["identities"][number].tolist())

    def read(self, number: int) -> Article:
        body = orjson.loads(zstd.decompress(self.file.blob("bodies", number)))
        return restore(*self.heading(number), *body)

    def text(self, number: int) -> tuple[str, list[str]]:
        """The article's text and categories, without the work of restoring its layout."""
        text, _, _, categories, _ = orjson.loads(zstd.decompress(self.file.blob("bodies", number)))
        return text, categories

    def redirects(self) -> Iterator[Redirect]:
        return map(Redirect._make, orjson.loads(zstd.decompress(self.file.blob("redirects", 0))))
