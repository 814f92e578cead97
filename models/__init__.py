"""Predict how a noun behaves: text -> cues -> counts -> features -> answer."""

from nounwise.models.api import Nounwise
from nounwise.models.errors import NounwiseError

__all__ = ["Nounwise", "NounwiseError"]
