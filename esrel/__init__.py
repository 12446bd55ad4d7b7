"""Word relatedness and hypernymy from an Elasticsearch index or a Wikipedia dump."""

from esrel.api import build, drop, names, open, upgrade
from esrel.article import Article, Redirect, Section, Style
from esrel.errors import EsrelError
from esrel.hypernymy.cooccurrence import Hypernymy, Sentence
from esrel.hypernymy.taxonomy import Link, Taxonomy
from esrel.index import Index
from esrel.layout import Weights, read_weights
from esrel.relatedness.concepts import Concept, ConceptVectors
from esrel.relatedness.neighbours import Neighbour
from esrel.relatedness.pairs import Relatedness, SharedConcept
from esrel.stores.base import Heading, Info
from esrel.stores.places import Connection

__all__ = [
    "Article",
    "Concept",
    "ConceptVectors",
    "Connection",
    "EsrelError",
    "Heading",
    "Hypernymy",
    "Index",
    "Info",
    "Link",
    "Neighbour",
    "Redirect",
    "Relatedness",
    "Section",
    "Sentence",
    "SharedConcept",
    "Style",
    "Taxonomy",
    "Weights",
    "build",
    "drop",
    "names",
    "open",
    "read_weights",
    "upgrade",
]
