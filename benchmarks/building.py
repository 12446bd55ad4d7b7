"""From a dump to an index and a lexicon, beside the peers."""

import json
import re
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from more_itertools import chunked
from uv import find_uv_bin

import esrel
from benchmarks import peers
from benchmarks.harness import ESREL, ONE_THREAD, Bench, Race, require, run, thrice, timed
from benchmarks.plain_index import call
from esrel.evaluation import evaluate_relatedness
from esrel.evaluation.statistics import correlation
from esrel.sources.wikitext import parse_wikitext

_PEER = (sys.executable, peers.__file__)
# gensim has no build for a later Python.
_GENSIM = (find_uv_bin(), "run", "--no-project", "--python=3.13", "--with=gensim==4.4.0", peers.__file__)


@thrice
def wikitext(bench: Bench) -> Iterator[Race]:
    from wikiextractor.extract import Extractor

    pages = list(islice(peers.pages(str(bench.data.corpus("layout"))), 2000))
    ours, our_texts = timed(lambda: [parse_wikitext(text).text for _, _, text in pages])
    theirs, their_texts = timed(
        lambda: [
            "\n".join(
                Extractor(id, id, "", title, []).clean_text(text, expand_templates=False, html_safe=False)
            )
            for id, title, text in pages
        ]
    )
    words = [[set(re.findall(r"\w+", text)) for text in texts] for texts in (our_texts, their_texts)]
    share = sum(len(a & b) for a, b in zip(*words, strict=True)) / sum(map(len, words[1]))
    require(share > 0.9, share)
    yield Race("wikitext to text with layout", "wikiextractor", ours, theirs, 2, f"{share:.0%} of its words")


@thrice
def embedded(bench: Bench) -> Iterator[Race]:
    dump = bench.data.corpus("layout")
    command = [ESREL, "index", dump, "--index", "race", "--no-learn", "--replace", "--format", "json"]
    one, two = (run(*command, "--workers", workers, env=ONE_THREAD) for workers in (1, 2))
    peer = run(*_GENSIM, "tfidf", dump, env=ONE_THREAD)
    same = _same_articles(one.output, peer.output)
    yield Race("dump to embedded index, CPU", "gensim `WikiCorpus` to TF-IDF", one.cpu, peer.cpu, 6, same)
    require(one.output == two.output, two.output)
    yield Race("the same with two workers", "one worker", two.wall, one.wall, 1.7, "same report")
    esrel.drop("race")


@thrice
def cluster(bench: Bench) -> Iterator[Race]:
    dump, url = bench.data.corpus("layout"), bench.url
    command = [ESREL, "index", dump, "--index", "race", "--url", url, "--no-learn", "--format", "json"]
    # So that the server's compiler is warm.
    run(*command, "--limit", 1500)
    esrel.drop("race", url=url)
    ours, peer = run(*command), run(*_PEER, "strip_and_bulk", dump, url, "race-peer")
    same = _same_articles(ours.output, peer.output)
    yield Race("dump to cluster", "`strip_code` on every core, `helpers.bulk`", ours.wall, peer.wall, 2, same)
    esrel.drop("race", url=url)
    call(url, "DELETE", "/race-peer")


def lexicon(bench: Bench) -> Iterator[Race]:
    """Once, as the peer takes half an hour. It is not charged for reading and analysing the text."""
    index, men = bench.data.index("core"), bench.data.rated("EN-MEN-TR-3k.txt")
    analyzer = index.store.analysis.analyzer
    with TemporaryDirectory() as folder:
        stems, saved = Path(folder, "stems"), Path(folder, "vectors.npz")
        with stems.open("w") as file:
            for some in chunked(index.store.articles(), 100):
                for tokens in analyzer.tokens([line for one in some for line in one.text.split("\n")]):
                    print(*(token.term for token in tokens if not token.stop), file=file)
        peer = run(*_GENSIM, "word2vec", stems, saved, env=ONE_THREAD)
        with np.load(saved) as arrays:
            vectors = dict(zip(arrays["words"].tolist(), arrays["vectors"], strict=True))
    ours = run(ESREL, "learn", "--index", "core", "--workers", 1, env=ONE_THREAD)
    pairs = [(analyzer.term(a), analyzer.term(b)) for a, b, _ in men.pairs]
    cosines = [vectors[a] @ vectors[b] if a in vectors and b in vectors else 0 for a, b in pairs]
    theirs = correlation("spearman", np.array(cosines), np.array([pair.rating for pair in men.pairs]))
    scores = (
        f"MEN {evaluate_relatedness(index, men, methods=['blend'])[-1].spearman:.3f} against {theirs:.3f}"
    )
    yield Race("text to the lexicon, CPU", "gensim skip-gram", ours.cpu, peer.cpu, 10, scores)


def _same_articles(report: str, peer_count: str) -> str:
    ours, theirs = json.loads(report)["articles"], int(peer_count)
    require(abs(ours - theirs) < 0.1 * ours, (ours, theirs))
    return f"{ours:,} and {theirs:,} articles"
