"""Every error that esrel raises on purpose. A message is one sentence naming the cause and the cure."""


class EsrelError(Exception):
    """The base of all of esrel's errors."""


class UsageError(EsrelError, ValueError):
    """An argument, or a combination of them, makes no sense."""


class NotDescribableError(UsageError):
    """Fields or a filter were given for one of esrel's own indexes, which has no use for them."""


class InputError(EsrelError):
    """A file is missing, damaged, ambiguous or not in the format expected."""


class LimitError(InputError):
    """A page or text is past a stated limit of size or nesting."""


class DownloadError(EsrelError):
    """A dump or gold set could not be fetched whole."""


class MissingExtraError(EsrelError):
    """An optional dependency is not installed."""

    def __init__(self, purpose: str, extra: str) -> None:
        super().__init__(purpose, extra)

    def __str__(self) -> str:
        purpose, extra = self.args
        return f"{purpose} needs esrel's '{extra}' extra: run pip install \".[{extra}]\" in esrel's checkout."


class StoreError(EsrelError):
    """An index cannot be read or written."""


class IndexNotFoundError(StoreError):
    """No index has that name."""


class IndexExistsError(StoreError):
    """An index already has that name."""


class ForeignIndexError(StoreError):
    """The index or folder was not made by esrel, so esrel will not change it."""


class IncompleteIndexError(StoreError):
    """A load is running or was interrupted, so answers would be wrong."""


class IndexBusyError(StoreError):
    """Another process is writing to the index."""


class IncompatibleIndexError(StoreError):
    """The index was written in a format, or with an analyser, that this esrel does not have."""


class NoLexiconError(StoreError):
    """The question needs a lexicon, and the index has none that is up to date."""


class ClusterError(StoreError):
    """The cluster could not be reached, refused a request or answered only in part."""


class RefusedError(ClusterError):
    """The cluster answered with an HTTP error that trying again will not cure."""

    def __init__(self, message: str, status: int = 0, kind: str = "", reply: object = None) -> None:
        super().__init__(message)
        self.status = status
        self.kind = kind
        self.reply = reply
        """The body of the cluster's answer."""
