"""Check an address to listen on, before anything slow starts."""

import socket
from pathlib import Path

from gunicorn.util import parse_address

from nounwise.models import NounwiseError


def check_address(bind: str) -> None:
    try:
        address = parse_address(bind)
    except RuntimeError:
        address = None
    if isinstance(address, str):
        if not address or not Path(address).parent.is_dir():
            raise NounwiseError(f"Cannot listen on {bind}: its folder does not exist.")
        return
    # gunicorn would take an address without a host to mean every interface.
    if not isinstance(address, tuple) or ":" not in bind or not address[0]:
        raise NounwiseError(
            f"Cannot listen on {bind!r}. Give --bind as HOST:PORT, such as 127.0.0.1:8000, "
            "or as unix:PATH."
        )
    try:
        with socket.socket(socket.AF_INET6 if ":" in address[0] else socket.AF_INET) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind(address)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).rstrip(".")
        raise NounwiseError(f"Cannot listen on {bind}: {cause}. Give another --bind.") from None
