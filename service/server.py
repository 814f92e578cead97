"""Run the app under gunicorn, and change its bundle on SIGHUP."""

import gc
import logging
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from gunicorn import glogging
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from threadpoolctl import threadpool_limits

from nounwise.models import FileError, Nounwise, NounwiseError, PipelineError
from nounwise.models.bundle import MANIFEST, Bundle
from nounwise.models.files import naming_errors
from nounwise.models.pipelines import ANSWERING, Pipelines
from nounwise.service.address import check_address
from nounwise.service.logs import configure_logging
from nounwise.service.readiness import rehearse
from nounwise.service.runtime_folder import runtime_folder
from nounwise.service.turns import PLACES

TIMEOUT = 60

logger = logging.getLogger(__name__)


def serve(*, bind: str, workers: int, bundle: Path, fetch: bool, log_level: str) -> None:
    """Serve until a signal ends the process."""
    check_address(bind)
    with runtime_folder() as folder:
        # prometheus_client reads this when it is imported, so the app is imported after it.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(dir=folder, prefix="metrics-")
        first = _copy_bundle(bundle, folder)
        configure_logging(log_level)
        pipelines = _load_pipelines(fetch=fetch)
        service = _Service(bundle, folder, pipelines, gunicorn_settings(bind, workers))
        service.adopt(first)
        _Arbiter(service).run()


def gunicorn_settings(bind: str, workers: int) -> dict[str, Any]:
    from nounwise.service.worker import REQUEST_LINE_BYTES, Worker

    return {
        "bind": bind,
        "workers": workers,
        "worker_class": Worker,
        # Threads start only when needed. Slow requests cannot hold all of them.
        "threads": PLACES + 128,
        "timeout": TIMEOUT,
        "graceful_timeout": TIMEOUT,
        # Longer than the idle time of common load balancers, which would else race our close.
        "keepalive": 75,
        "limit_request_line": REQUEST_LINE_BYTES,
        "logger_class": _Logger,
        "control_socket_disable": True,
        "proc_name": "nounwise",
    }


class _Service(BaseApplication):  # type: ignore[misc]
    """The master holds the pipelines, so workers share their memory and start at once."""

    def __init__(
        self, source: Path, folder: Path, pipelines: Pipelines, settings: dict[str, Any]
    ) -> None:
        self.source, self.folder, self.pipelines = source, folder, pipelines
        self.settings = settings
        self.bundles: list[Bundle] = []
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.settings.items():
            self.cfg.set(name, value)

    def adopt(self, bundle: Bundle) -> None:
        """Give the bundle to the workers that start from now on, if it answers."""
        # Threads of a numerical library do not survive a fork, and only fight the other workers.
        threadpool_limits(1)
        try:
            rehearse(Nounwise(bundle, self.pipelines))
        except Exception as error:
            shutil.rmtree(bundle.folder)
            cause = error.cause if isinstance(error, FileError) else f"does not answer: {error!r}"
            raise FileError(self.source, cause) from error
        self.bundles.append(bundle)
        logger.info("Serving the bundle %s from %s", bundle.name, self.source)
        # Otherwise each worker's collector writes to every shared page.
        gc.collect()
        gc.freeze()

    def load(self) -> Any:
        """Build a worker's app. A SQLite connection must not cross a fork, so it opens its own."""
        from nounwise.service.app import create_app

        # A quick request waits this long for a slow one each time that it needs the interpreter.
        sys.setswitchinterval(0.001)
        nounwise = Nounwise(self.bundles[-1], self.pipelines)
        rehearse(nounwise)
        return create_app(nounwise)


class _Arbiter(Arbiter):  # type: ignore[misc]
    def handle_hup(self) -> None:
        service: _Service = self.app
        try:
            service.adopt(_copy_bundle(service.source, service.folder))
        except (NounwiseError, OSError) as error:
            logger.error("Kept the bundle %s: %s", service.bundles[-1].name, error)
            return
        # This returns when the old workers have finished their requests.
        super().handle_hup()
        shutil.rmtree(service.bundles.pop(0).folder)


class _Logger(glogging.Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        """Leave gunicorn's messages to the root logger, which writes JSON."""
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.setLevel(logging.NOTSET)
        self.error_log.propagate = True


def _copy_bundle(source: Path, folder: Path) -> Bundle:
    """Workers read a verified copy, so nothing that happens to the original can reach them."""
    original = Bundle(source)
    with naming_errors(folder):
        copy = Path(tempfile.mkdtemp(dir=folder, prefix="bundle-"))
        try:
            for name in [MANIFEST, *original.manifest["files"]]:
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source / name, copy / name)
            return Bundle(copy)
        except BaseException:
            shutil.rmtree(copy)
            raise


def _load_pipelines(*, fetch: bool) -> Pipelines:
    pipelines = Pipelines(fetch=fetch)
    for language in ANSWERING:
        try:
            pipelines.load(language)
        except PipelineError as error:
            logger.warning("%s", error)
    return pipelines
