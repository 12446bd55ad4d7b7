"""What is a kind of what, learned from patterns, defining sentences and dense vectors."""

from esrel.lexicon.kinds.learn import learn_kinds

__all__ = ["learn_kinds"]
