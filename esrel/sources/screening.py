"""Why a page is no concept."""

from esrel.article import MAX_TEXT_LENGTH, Article
from esrel.sources.base import Skipped

EMPTY = "empty"
DISAMBIGUATION = "disambiguation"
OTHER_NAMESPACE = "other namespace"
NOT_WIKITEXT = "not wikitext"


def too_long(title: str) -> Skipped:
    return Skipped(title, f"longer than {MAX_TEXT_LENGTH:,} characters", fault=True)


def screened(article: Article) -> Article | Skipped:
    """The article, unless it has no text or too much."""
    if len(article.text) > MAX_TEXT_LENGTH:
        return too_long(article.title or article.id)
    if not article.text or article.text.isspace():
        return Skipped(article.title or article.id, EMPTY, id=article.id, origin=article.origin)
    return article
