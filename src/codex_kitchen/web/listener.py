"""The board's server."""

import secrets
import socket
from contextlib import suppress

import uvicorn

from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.errors import BadInput
from codex_kitchen.web.board import application
from codex_kitchen.web.guard import Guard

_LOOPBACK = "127.0.0.1"


class Listener:
    """Its `address` takes connections at once, and `serve` answers them."""

    def __init__(self, port: int) -> None:
        """With a `port` of 0, it takes any that is free."""
        with Pipelines():  # So that no request is the one to create the journal, or to upgrade it.
            pass
        # asyncio turns Nagle's delay off only on a socket whose protocol is named.
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            self._socket.bind((_LOOPBACK, port))
            self._socket.listen()
        except OSError as error:
            self._socket.close()
            raise BadInput(
                f"Cannot listen on port {port}: {error.strerror}. Name another, or leave "
                "`--port` out."
            ) from error
        port, token = self._socket.getsockname()[1], secrets.token_hex(16)
        self._app = Guard(application(f"/{token}"), port, token)
        self.address = f"http://{_LOOPBACK}:{port}/{token}/"

    def serve(self) -> None:
        """Until Ctrl-C or SIGTERM."""
        config = uvicorn.Config(
            self._app,
            lifespan="off",
            ws="none",
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self._socket])
