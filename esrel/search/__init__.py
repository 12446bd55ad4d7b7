"""Better search from what an index knows: expanded queries, their evaluation, and synonym rules."""

from esrel.evaluation.judgements import read_judgements, read_queries
from esrel.search.comparison import Change, Run, evaluate
from esrel.search.expansion import Expansion, Term, expand
from esrel.search.hits import Hit, Results, search
from esrel.search.names.rules import Rule, synonyms
from esrel.search.significant_text import significant_text_query

__all__ = [
    "Change",
    "Expansion",
    "Hit",
    "Results",
    "Rule",
    "Run",
    "Term",
    "evaluate",
    "expand",
    "read_judgements",
    "read_queries",
    "search",
    "significant_text_query",
    "synonyms",
]
