"""Timing esrel beside its peers: python -m benchmarks --help."""
