"""Predict how a noun behaves: text -> cues -> counts -> features -> answer."""

from nounwise.models.api import Nounwise
from nounwise.models.errors import FileError, LimitError, NounwiseError, PipelineError, QueryError

__all__ = ["FileError", "LimitError", "Nounwise", "NounwiseError", "PipelineError", "QueryError"]
