"""Word relatedness and hypernymy from an Elasticsearch index or a Wikipedia dump."""

from esrel.answers import Concept, Hypernymy, Link, Neighbour, Relatedness, Sentence, SharedConcept, Taxonomy
from esrel.api import build, drop, names, open
from esrel.article import Article, Redirect, Section, Style
from esrel.errors import EsrelError
from esrel.index import Index
from esrel.layout import Weights
from esrel.questions.matrices import ConceptVectors
from esrel.stores.base import Heading, Info
from esrel.stores.connection import Connection
from esrel.weights import read_weights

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
]
