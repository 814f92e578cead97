"""The errors that users can cause. Each message names the cause and the remedy."""

from os import PathLike


class NounwiseError(Exception):
    """The base of every error that is shown to users as one line."""


class QueryError(NounwiseError):
    """A question that cannot be answered as asked, such as a blank noun."""


class LimitError(QueryError):
    """A question past a stated limit."""


class FileError(NounwiseError):
    """A file that cannot be read or written as given."""

    def __init__(self, path: str | PathLike[str], cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = path, cause, line

    def __str__(self) -> str:
        place = f", line {self.line}" if self.line else ""
        return f"{self.path}{place}: {self.cause}"


class PipelineError(NounwiseError):
    """A spaCy pipeline that is needed and cannot be had."""
