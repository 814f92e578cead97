"""An empty Flask route under the service's own gunicorn settings. The argument is the address."""

import sys
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication

from nounwise.service.server import gunicorn_settings


class Baseline(BaseApplication):  # type: ignore[misc]
    def load_config(self) -> None:
        for name, value in gunicorn_settings(sys.argv[1], workers=1).items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        app = Flask(__name__)
        app.add_url_rule("/<path:rest>", "empty", lambda rest: "")
        return app


if __name__ == "__main__":
    Baseline().run()
