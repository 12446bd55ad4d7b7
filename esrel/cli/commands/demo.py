"""`demo`."""

from dataclasses import replace
from importlib.resources import as_file, files

import esrel
from esrel.cli.commands.hypernymy import print_hypernymy
from esrel.cli.commands.relatedness import print_relatedness
from esrel.cli.output import note, say
from esrel.cli.session import Session
from esrel.errors import IncompleteIndexError, IndexExistsError, IndexNotFoundError

_SAMPLE = "sample-wiki.xml"
_RELATED = [("coffee", "tea"), ("violin", "piano"), ("insulin", "diabetes"), ("coffee", "planet")]
_KINDS = [("sparrow", "bird"), ("fruit", "apple"), ("violin", "musical instrument"), ("oak", "planet")]


def demo(session: Session) -> None:
    """Index a small sample wiki, as `demo`, and ask it some questions.

    Example: `esrel demo`
    """
    session = replace(session, index=session.index or "demo")
    with as_file(files("esrel") / "demo" / _SAMPLE) as sample:
        esrel.build(sample, session.name, url=session.connection, replace=_may_replace(session))
    index = session.open()
    related = [index.relatedness(*pair, explain=pair == _RELATED[0]) for pair in _RELATED]
    kinds = [index.hypernymy(*pair, explain=pair == _KINDS[0]) for pair in _KINDS]
    print_relatedness(session, related, explain=True)
    if session.is_table:
        say()
    print_hypernymy(session, kinds, explain=True)
    if session.is_table:
        say()
        note(
            f"The sample is model-written. Ask it more: esrel relatedness moon planet --index {session.name}"
        )


def _may_replace(session: Session) -> bool:
    """An earlier demo is rebuilt, but never an index that holds anything else."""
    try:
        sources = session.open(announce=False).info().details.get("sources")
    except IndexNotFoundError, IncompleteIndexError:
        return False
    if not (sources and all(source.endswith(_SAMPLE) for source in sources)):
        raise IndexExistsError(f"'{session.name}' is not the demo's index: give the demo another --index.")
    return True
