"""Find a spaCy pipeline where it is installed, or fetch it once into the user's cache.

The pipelines are not on PyPI, where similar names are strangers' packages. conda-forge has them.
"""

import asyncio
import logging
import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from nounwise.models.errors import PipelineError

VERSION = "3.8.0"
CHECKSUMS = {
    "en_core_web_sm": "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
    "de_core_news_sm": "5b21a34874c4b6c77b34f3df43e5c95c6215551d92961ddaaf208f4887ab9dfc",
    "de_core_news_lg": "3a67a0949fa35eafdb0d73611ed07d19034ded5e0cc4aae29c2a95e30b36bed2",
}
"""The SHA-256 of each pipeline's conda package."""

_STALLED_SECONDS = 20
_SLOWEST_BYTES_A_SECOND = 50_000

logger = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("NOUNWISE_CACHE") or platformdirs.user_cache_path("nounwise"))


def pipeline_folder(name: str, *, fetch: bool = True) -> Path:
    """Return the folder that `spacy.load` takes."""
    spec = find_spec(name)
    if spec and spec.origin:
        for config in Path(spec.origin).parent.glob(f"{name}-*/config.cfg"):
            return config.parent
    folder = cache_folder() / f"{name}-{VERSION}"
    if os.path.isdir(folder):  # noqa: PTH112  Unlike Path.is_dir, it takes a forbidden parent.
        return folder
    if not fetch:
        raise unavailable(name, "is not installed")
    logger.info("Fetching spaCy's pipeline %s %s into %s", name, VERSION, folder.parent)
    try:
        _fetch(name, folder)
    except Exception as error:  # rattler's errors have no common base.
        cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
        raise unavailable(name, f"could not be fetched ({cause})") from error
    return folder


def unavailable(name: str, cause: str) -> PipelineError:
    return PipelineError(
        f"spaCy's pipeline {name} {cause}. Install it with `nounwise fetch` or "
        f"`python -m spacy download {name}`, then start again. Stored lookups work without it."
    )


def _fetch(name: str, folder: Path) -> None:
    from concurrent.futures import ThreadPoolExecutor

    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".fetching-") as scratch:
        # In a thread, because the caller's may have an event loop already, as in a notebook.
        with ThreadPoolExecutor(1) as pool:
            package = pool.submit(asyncio.run, _download(name, Path(scratch))).result()
        try:
            (package / "site-packages" / name / folder.name).rename(folder)
        except OSError:
            # Another process may have been quicker.
            if not folder.is_dir():
                raise


async def _download(name: str, scratch: Path) -> Path:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    channel = os.environ.get("NOUNWISE_CHANNEL") or "conda-forge"
    package = scratch / "package"
    checksum = bytes.fromhex(CHECKSUMS[name])
    async with asyncio.timeout(_STALLED_SECONDS):
        found = await Gateway(cache_dir=scratch / "index").query(
            [channel], ["noarch"], [f"spacy-model-{name} =={VERSION}"], recursive=False
        )
    record = next((each for records in found for each in records if each.sha256 == checksum), None)
    if record is None:
        raise LookupError("the channel has no package with the pinned checksum")
    async with asyncio.timeout(_STALLED_SECONDS + (record.size or 0) / _SLOWEST_BYTES_A_SECOND):
        received, _ = await download_and_extract(Client(), record.url, package, checksum)
    if received != checksum:
        raise ValueError("the download does not match the pinned checksum")
    return package
