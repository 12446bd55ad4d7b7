"""What a user may say about how to read a corpus."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from xxhash import xxh3_64_hexdigest

from esrel.errors import UsageError
from esrel.files import checked_encoding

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
    category_columns: tuple[str, ...] = ()
    """Each holds a category, a path such as `Furniture > Sofas`, or a list of them."""
    encoding: str | None = None
    """Of files that are not UTF-8 and do not say what they are."""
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
        if self.encoding:
            object.__setattr__(self, "encoding", checked_encoding(self.encoding))
        for name in ("text_columns", "category_columns"):
            columns = getattr(self, name)
            object.__setattr__(self, name, (columns,) if isinstance(columns, str) else tuple(columns))

    @property
    def columns(self) -> list[str]:
        """Every column that was chosen."""
        chosen = (self.id_column, self.title_column, *self.text_columns, *self.category_columns)
        return [name for name in chosen if name]

    def fingerprint(self, *content: object) -> str:
        """A hash of `content` and of the options that change what is read from it."""
        reading = replace(self, mirror=None, on_download=None)
        return xxh3_64_hexdigest(ascii((content, reading)).encode())
