"""Runs a program inside the sandbox, and notes each host that Codex's proxy refuses it.

Usage: python relay.py NOTES PROGRAM...

The proxy logs nothing, and few tools say which host they wanted. So the program is given this
relay as its proxy. It passes every byte on unchanged, and so can open nothing that is closed.
It imports only the standard library, since the sandbox may deny the folder that we are in.
"""

import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

_PROXY_URL = re.compile(r"http://127\.0\.0\.1:(\d+)/?")
_REQUEST = re.compile(rb"(?:CONNECT |[A-Z]+ https?://)([^\s/]+)\S* HTTP/1\.")
# A server's own 403 lacks this header.
_REFUSAL = re.compile(rb"HTTP/1\.\d 403 .*?\r\nx-proxy-error: blocked", re.DOTALL | re.IGNORECASE)


class Connection:
    """One of the program's, and the one to the proxy that carries it."""

    def __init__(self, client: socket.socket, proxy_port: int, notes: Path) -> None:
        self._client, self._proxy_port, self._notes = client, proxy_port, notes
        self._host = ""

    def carry(self) -> None:
        address = ("127.0.0.1", self._proxy_port)
        with suppress(OSError), self._client, socket.create_connection(address) as proxy:
            requests = threading.Thread(target=self._carry_requests, args=(proxy,), daemon=True)
            requests.start()
            while chunk := self._receive_answer(proxy):
                self._client.sendall(chunk)
            self._client.shutdown(socket.SHUT_RDWR)
            requests.join()

    def _carry_requests(self, proxy: socket.socket) -> None:
        with suppress(OSError):
            while chunk := self._client.recv(1 << 16):
                if request := _REQUEST.match(chunk):
                    with suppress(ValueError):
                        self._host = urlsplit(f"//{request[1].decode()}").hostname or ""
                proxy.sendall(chunk)
        with suppress(OSError):
            proxy.shutdown(socket.SHUT_WR)

    def _receive_answer(self, proxy: socket.socket) -> bytes:
        """A refusal is noted before the program hears of it, and so before it can exit."""
        chunk = proxy.recv(1 << 16)
        if self._host and _REFUSAL.match(chunk):
            with self._notes.open("a") as notes:
                notes.write(f"{self._host}\n")
        return chunk


def start_relay(proxy_port: int, notes: Path) -> int:
    """Gives the port that stands for the proxy's."""
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)

    def accept() -> None:
        while True:
            connection = Connection(listener.accept()[0], proxy_port, notes)
            threading.Thread(target=connection.carry, daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    return int(listener.getsockname()[1])


def main(notes: str, *program: str) -> int:
    environment = dict(os.environ)
    relays: dict[int, int] = {}
    for name, value in os.environ.items():
        if "proxy" in name.lower() and (proxy := _PROXY_URL.fullmatch(value)):
            port = int(proxy[1])
            if port not in relays:
                relays[port] = start_relay(port, Path(notes))
            environment[name] = f"http://127.0.0.1:{relays[port]}"
    status = subprocess.call(program, env=environment)
    return status if status >= 0 else 128 - status  # As a shell reports a signal.


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
