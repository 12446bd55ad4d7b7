"""The peers that run as processes of their own: python benchmarks/peers.py NAME ARGUMENT..."""

import bz2
import sys
from collections.abc import Iterator
from multiprocessing import Pool
from xml.etree.ElementTree import iterparse


def pages(dump: str) -> Iterator[tuple[str, str, str]]:
    """The id, title and wikitext of each page."""
    with bz2.open(dump) as file:
        for _, page in iterparse(file):
            if page.tag.endswith("}page"):
                yield tuple(page.findtext(path) for path in ("{*}id", "{*}title", "{*}revision/{*}text"))
                page.clear()


def tfidf(dump: str) -> None:
    """In one pass, where gensim's own script takes two."""
    from gensim.corpora import Dictionary, WikiCorpus
    from gensim.matutils import corpus2csc
    from gensim.models import TfidfModel

    words = Dictionary()
    texts = WikiCorpus(dump, processes=1, dictionary={}).get_texts()
    bags = [words.doc2bow(text, allow_update=True) for text in texts]
    print(corpus2csc(TfidfModel(dictionary=words)[bags], len(words)).shape[1])


def strip_and_bulk(dump: str, url: str, name: str) -> None:
    """With a parser on every core."""
    from opensearchpy import OpenSearch, helpers

    client, text = OpenSearch(url, timeout=120), {"type": "text", "analyzer": "english"}
    body = {"settings": {"refresh_interval": -1}, "mappings": {"properties": {"title": text, "text": text}}}
    client.indices.create(index=name, body=body)
    with Pool() as pool:
        helpers.bulk(client, pool.imap_unordered(_stripped, pages(dump), 16), index=name, chunk_size=200)
    client.indices.refresh(index=name)
    print(client.count(index=name)["count"])


def _stripped(page: tuple[str, str, str]) -> dict[str, str]:
    import mwparserfromhell

    return {"_id": page[0], "title": page[1], "text": mwparserfromhell.parse(page[2]).strip_code()}


def word2vec(stems: str, vectors: str) -> None:
    """Skip-gram, from a file of ready stems, which is gensim's fastest way in."""
    import numpy as np
    from gensim.models import Word2Vec

    model = Word2Vec(corpus_file=stems, sg=1, vector_size=200, window=5, sample=1e-4, epochs=5, workers=1)
    np.savez(vectors, words=model.wv.index_to_key, vectors=model.wv.get_normed_vectors())


if __name__ == "__main__":
    {peer.__name__: peer for peer in (tfidf, strip_and_bulk, word2vec)}[sys.argv[1]](*sys.argv[2:])
