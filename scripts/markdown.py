"""Tables for the docs."""

from collections.abc import Iterable, Iterator, Sequence


def table_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield _line(header)
    yield "|---" * len(header) + "|"
    yield from map(_line, rows)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(table_lines(header, rows))


def _line(cells: Sequence[object]) -> str:
    return f"| {' | '.join(f'{cell:.3f}' if isinstance(cell, float) else str(cell) for cell in cells)} |"
