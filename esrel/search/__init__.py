"""Better search on a live index. Start at `improver`, which calls on `clause`, `repair` and `rerank`."""

from esrel.evaluation.judgements import read_judgements, read_queries
from esrel.search.clause import read_body
from esrel.search.comparison import Change, Run, evaluate, significant_text_query
from esrel.search.expansion import Expansion, Term, expand
from esrel.search.hits import Hit, Results, search
from esrel.search.improver import improve
from esrel.search.names.rules import Rule, synonyms, synonyms_set
from esrel.search.repair import Repair
from esrel.search.tuning import Tuning, tune

__all__ = [
    "Change",
    "Expansion",
    "Hit",
    "Repair",
    "Results",
    "Rule",
    "Run",
    "Term",
    "Tuning",
    "evaluate",
    "expand",
    "improve",
    "read_body",
    "read_judgements",
    "read_queries",
    "search",
    "significant_text_query",
    "synonyms",
    "synonyms_set",
    "tune",
]
