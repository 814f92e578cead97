"""The questions that a bundle must answer before it serves."""

from contextlib import suppress

from nounwise.models import Nounwise, PipelineError


def probe(nounwise: Nounwise) -> None:
    """Ask both tasks for a stored answer. This needs no pipeline, so it never waits for one."""
    nounwise.countability("water")
    nounwise.relational("Interesse", "an")


def rehearse(nounwise: Nounwise) -> None:
    """Take every path once, which also loads what the first requests would wait for."""
    probe(nounwise)
    english, german = "They gave us a water.", "Das Interesse am Wasser wächst."
    with suppress(PipelineError):
        nounwise.countability("water", text=english)
        nounwise.analyze(english, "en")
    nounwise.relational("Interesse", "an", text=german)
    nounwise.analyze(german, "de")
