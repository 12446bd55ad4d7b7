"""What a user may say about how to read a corpus."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, get_args

from xxhash import xxh3_64_hexdigest

from esrel.errors import UsageError

Markup = Literal["text", "wikitext", "markdown", "html"]

DEFAULT_MIRROR = "https://dumps.wikimedia.org"

_WIKI_NAME = re.compile(
    r"[a-z][a-z0-9_]+(wiki|wiktionary|wikibooks|wikinews|wikiquote|wikisource|wikiversity|wikivoyage)"
)


def is_wiki_name(text: str) -> bool:
    """Whether `text` has the form of a Wikimedia database name, such as `simplewiki` or `dewikivoyage`."""
    return _WIKI_NAME.fullmatch(text) is not None


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """Whatever is left unset is told from the files."""

    id_column: str | None = None
    title_column: str | None = None
    text_columns: tuple[str, ...] = ()
    """Joined in this order. In JSON, `a.b` is a nested key."""
    markup: Markup | None = None
    """Of the text in JSON, CSV and documents."""
    input_format: str | None = None
    """A key of `esrel.sources.formats.FORMATS`."""
    mirror: str | None = None
    """The host of wikis given by name, if not Wikimedia's own."""
    on_download: Callable[[str, int, int | None], None] | None = field(default=None, compare=False)
    """Called with a file's name, the bytes fetched and the bytes in all."""

    def __post_init__(self) -> None:
        if self.markup not in (None, *get_args(Markup)):
            raise UsageError(
                f"There is no markup {self.markup!r}: choose from {', '.join(get_args(Markup))}."
            )
        columns = self.text_columns
        object.__setattr__(self, "text_columns", (columns,) if isinstance(columns, str) else tuple(columns))

    @property
    def columns(self) -> list[str]:
        """Every column that was chosen."""
        return [name for name in (self.id_column, self.title_column, *self.text_columns) if name]

    def fingerprint(self, *content: object) -> str:
        """A hash of `content` and of the options that change what is read from it."""
        reading = (self.id_column, self.title_column, self.text_columns, self.markup, self.input_format)
        return xxh3_64_hexdigest(ascii((content, reading)).encode())
