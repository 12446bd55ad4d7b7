"""Articles that a Python caller supplies."""

from collections.abc import Iterable, Iterator, Sized
from functools import partial

from esrel.article import Article, Redirect
from esrel.errors import UsageError
from esrel.sources.base import BATCH_BYTES, Batch, Record
from esrel.sources.runs import grouped
from esrel.sources.screening import screened


class ArticleSource:
    """Any iterable of articles and redirects. It is read once, a batch at a time, so it cannot resume."""

    fingerprint = None

    def __init__(
        self, articles: Iterable[Article | Redirect], *, name: str = "articles", language: str | None = None
    ) -> None:
        self._articles = articles
        self.name = self.location = name
        self.language = language
        self.size = len(articles) if isinstance(articles, Sized) else None

    def batches(self) -> Iterator[Batch]:
        for group in grouped(map(_checked, self._articles), _length, BATCH_BYTES):
            yield Batch(partial(list, group), len(group))


def _checked(item: object) -> Record:
    if isinstance(item, Redirect):
        return item
    if not isinstance(item, Article) or not all(isinstance(x, str) for x in (item.id, item.title, item.text)):
        raise UsageError(f"Cannot index {item!r:.60}: pass Article(id, title, text), with three strings.")
    return item if item.title.strip() and not item.text.strip() else screened(item)


def _length(record: Record) -> int:
    return len(record.title) + (len(record.text) if isinstance(record, Article) else 0)
