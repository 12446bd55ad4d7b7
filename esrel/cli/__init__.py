"""The `esrel` command: a thin skin on the Python API."""

from esrel.cli.app import main

__all__ = ["main"]
