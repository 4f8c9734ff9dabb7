"""Hosts of our own, on addresses of loopback that the sandbox reaches only through its proxy."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(403 if self.path == "/private" else 200)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def fetching_from(host):
    """Gives a command that fails unless it gets an answer. Add `-p` to have it use a tunnel."""
    with ThreadingHTTPServer((host, 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"curl -fsS --noproxy none http://{host}:{server.server_port}/"
        finally:
            server.shutdown()
