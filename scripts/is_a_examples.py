"""What `combined` is fitted on: pairs of WordNet's nouns, less every pair that a result is reported on."""

import csv
import json
import tarfile
from collections import defaultdict
from functools import cache
from itertools import chain
from random import Random

import esrel
from esrel import evaluation
from esrel.evaluation.wordnet import read_synsets
from esrel.hypernymy.kinds import candidates
from esrel.hypernymy.nouns import Cue, Nouns
from esrel.stores.base import Pair
from scripts.corpora import Data

LABELLED_SETS = ("bless", "leds", "wbless", "bibless")
_MAX_STEPS = 4
_DRAWS = 12_000


class Thesaurus:
    """WordNet's nouns, in English or Japanese."""

    def __init__(self, data: Data, language: str) -> None:
        archive, lemmas = data.wordnet_files(language)
        self.words, _ = read_synsets(archive, lemmas)
        self.links: dict[tuple[str, str], list[str]] = defaultdict(list)
        uses: dict[tuple[str, str], int] = {}
        with tarfile.open(archive) as tar:
            text = {m.name.rpartition("/")[2]: tar.extractfile(m).read().decode() for m in tar if m.isfile()}
        for line in text["data.noun"].splitlines():
            cells = line.partition("|")[0].split()
            for symbol, target, part in zip(cells, cells[1:], cells[2:], strict=False):
                if part == "n" and len(target) == 8 and not symbol[0].isalnum():
                    self.links[f"{cells[0]}-n", symbol[0]].append(f"{target}-n")
        for key, offset, rank, _ in map(str.split, text["index.sense"].splitlines()):
            uses[key.partition("%")[0].replace("_", " "), f"{offset}-n"] = int(rank)
        self.senses: dict[str, list[str]] = defaultdict(list)
        """The usual one first, where that is known."""
        for synset, words in self.words.items():
            for word in words if synset.endswith("n") else ():
                self.senses[word].append(synset)
        for word, senses in self.senses.items():
            senses.sort(key=lambda synset, word=word: uses.get((word.lower(), synset), 0))

    def step(self, synsets: list[str], symbols: str) -> list[str]:
        """`@` leads to hypernyms, `~` to hyponyms, `%` to parts, `#` to wholes and `;` to topics."""
        return [to for synset in synsets for symbol in symbols for to in self.links.get((synset, symbol), ())]

    def ancestors(self, synsets: list[str], steps: int = 20) -> list[str]:
        above = self.step(synsets, "@")
        return above + self.ancestors(above, steps - 1) if above and steps > 1 else above

    def names(self, synsets: list[str]) -> list[str]:
        return [word for synset in synsets for word in self.words.get(synset, ())]

    @cache  # noqa: B019
    def classes(self, word: str) -> frozenset[str]:
        """In any of its senses, with its synonyms."""
        senses = self.senses.get(word, []) + self.senses.get(word.lower(), [])
        return frozenset(map(str.lower, self.names(senses + self.ancestors(senses))))


def evaluated_pairs(data: Data, language: str, indexes: list[esrel.Index]) -> set[Pair]:
    """In lower case, and either way round."""
    wordnet = evaluation.read_wordnet(*data.wordnet_files(language))
    pairs = [*wordnet.links, *chain.from_iterable(evaluation.split_pairs(i, wordnet).test for i in indexes)]
    pairs += [(pair.a, pair.b) for name in LABELLED_SETS for pair in data.labelled(name).pairs]
    for file in data.gold("taxonomy").glob("*.tsv"):
        pairs += csv.reader(file.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    for file in data.gold("discovery").glob("*.jsonl"):
        rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
        pairs += [(row["term"], broader) for row in rows for broader in row["broader"]]
    return {pair for a, b in pairs for pair in ((a.lower(), b.lower()), (b.lower(), a.lower()))}


def examples(thesaurus: Thesaurus, index: esrel.Index, left_out: set[Pair]) -> dict[Pair, str]:
    """Pairs of the corpus's words, and what each is: `kind`, `direct`, or one of the ways not to be."""
    chance, counts = Random(0), index.counts(thesaurus.senses)
    words = [word for word in thesaurus.senses if counts[word]]
    # People ask about common words more, but not only about them.
    drawn = chance.choices(words, [min(counts[word], 1000) ** 0.7 for word in words], k=_DRAWS)
    found: dict[Pair, str] = {}

    def known(synsets: list[str], most: int) -> list[str]:
        usual = [
            w
            for s in synsets
            for w in thesaurus.words.get(s, ())
            if counts[w] and s in thesaurus.senses[w][:2]
        ]
        return chance.choices(usual, [counts[word] ** 0.5 for word in usual], k=most) if usual else []

    for word, other in zip(drawn, [*drawn[1:], drawn[0]], strict=True):
        own = thesaurus.senses[word][:1]
        parents, above = thesaurus.step(own, "@"), thesaurus.ancestors(own, _MAX_STEPS)
        broader = known(parents, 1) + known(above, 1)
        related = (
            [neighbour.term for neighbour in index.related(word, top=8)] if chance.random() < 0.3 else []
        )
        others = {
            "sibling": known(thesaurus.step(parents, "~"), 1),
            "uncle": known(thesaurus.step(above, "~"), 1),
            "part": known(thesaurus.step(own + parents, "%#;"), 1),
            "related": [name for name in related if name in thesaurus.senses][-2:],
            "class": known(thesaurus.ancestors(thesaurus.senses[other][:1], _MAX_STEPS), 1),
            "random": [chance.choice(words)],
        }
        found |= {(word, name): "kind" for name in broader if word.lower() not in thesaurus.classes(name)}
        noun = Nouns(index.store, [word])
        for label, names in {
            "listed": _listed_beside(noun),
            "suggested": candidates(noun, "broader"),
        }.items():
            held = [name for name in names if counts.get(name)]
            others[label] = chance.sample(held, min(len(held), 2))
        wrong = [(word, name, label) for label, names in others.items() for name in names]
        wrong += [(name, word, "reversed") for name in broader[:1]]
        found |= {(a, b): label for a, b, label in wrong if b.lower() not in thesaurus.classes(a)}
    # Direct links and stray pairs of any words, however rare, as the first paper asks about.
    for synset in chance.sample(list(thesaurus.words), len(thesaurus.words)):
        ends = [
            [w for w in thesaurus.names(some) if counts.get(w)]
            for some in ([synset], thesaurus.step([synset], "@"))
        ]
        if all(ends) and chance.random() < 0.4:
            a, b = map(chance.choice, ends)
            found |= {(a, b): "direct"} if a.lower() not in thesaurus.classes(b) else {}
    for a, b in zip(chance.choices(words, k=_DRAWS), chance.choices(words, k=_DRAWS), strict=True):
        found |= {(a, b): "stray"} if b.lower() not in thesaurus.classes(a) else {}
    return {(a, b): label for (a, b), label in found.items() if (a.lower(), b.lower()) not in left_out}


def _listed_beside(nouns: Nouns) -> list[str]:
    pairs, row = nouns.lexicon["ties.pairs"], int(nouns.rows[0])
    own = slice(*pairs.searchsorted([row << 32, row + 1 << 32]))
    is_beside = nouns.lexicon["ties.counts"][own, Cue.SIBLING] > 0
    return nouns.lexicon.texts("nouns.spellings", pairs[own][is_beside] & 0xFFFFFFFF)
