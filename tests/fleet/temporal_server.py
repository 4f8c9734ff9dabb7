"""Workers on a real Temporal server, and what that server has stored."""

import asyncio
import os
import re
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress

from temporalio.client import Client

from tests.command_line import as_json, start, wait_for


@contextmanager
def serving(program, home):
    """Gives the server's address, or None if it ended as it started."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    words = f"server start-dev --headless --ip=127.0.0.1 --port={port} --namespace=team".split()
    with (home / "log").open("wb") as log:
        server = subprocess.Popen([program, *words], env={"HOME": home}, stdout=log, stderr=log)
    banner = re.compile(rf"Server: +\S+:{port}")
    with server:
        try:
            wait_for(lambda: server.poll() is not None or banner.search((home / "log").read_text()))
            yield f"127.0.0.1:{port}" if server.poll() is None else None
        finally:
            server.kill()


class Worker:
    """It has a state folder of its own, and does not start in the project."""

    def __init__(self, folder, words, variables):
        folder.mkdir(exist_ok=True)
        self.state, self._log = folder / "codex-kitchen", folder / "log"
        self.env = {**os.environ, "XDG_STATE_HOME": str(folder), **variables}
        with self._log.open("w") as log:
            self.process = start("worker", *words, cwd=folder, env=self.env, stdout=log, stderr=log)

    def until_it_says(self, text="is taking work"):
        def has_said():
            assert self.process.poll() is None, self._log.read_text()
            return text in self._log.read_text()

        wait_for(has_said)
        return self

    def pipelines(self):
        return {p["pipeline_id"]: p for p in as_json("status", env=self.env)["pipelines"]}

    def has(self, dispatch):
        return dispatch["worker"]["state_folder"] == str(self.state)


class Cluster:
    def __init__(self, address, folder):
        self.address, self.folder, self.queue = address, folder, os.urandom(8).hex()

    @property
    def flags(self):
        return "--temporal", self.address, "--queue", self.queue

    def worker(self, name, parallel=1, **variables):
        return Worker(self.folder / name, (*self.flags, "--parallel", parallel), variables)

    def on_workflow(self, workflow_id, action, namespace="default"):
        async def main():
            client = await Client.connect(self.address, namespace=namespace)
            return await action(client.get_workflow_handle(workflow_id))

        return asyncio.run(main())

    def history(self, workflow_id, **where):
        """The events of its latest run."""
        return self.on_workflow(workflow_id, lambda handle: handle.fetch_history(), **where).events

    def events(self, workflow_id, kind):
        field = f"{kind}_event_attributes"
        return [getattr(e, field) for e in self.history(workflow_id) if e.HasField(field)]


def certificate(folder, name):
    """A self-signed one, and its key."""
    files = folder / f"{name}.pem", folder / f"{name}.key"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
    details = ["-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}"]
    details += ["-addext", "basicConstraints=critical,CA:FALSE"]
    words = [*command.split(), *details, "-out", files[0], "-keyout", files[1]]
    subprocess.run(words, check=True, capture_output=True)
    return files


@contextmanager
def behind_tls(address, server_files, client_certificate):
    """The development server has no TLS. Gives a front that demands it, and what that was sent."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=client_certificate)
    context.verify_mode = ssl.CERT_REQUIRED
    context.load_cert_chain(*server_files)
    context.set_alpn_protocols(["h2"])
    sent, loop = bytearray(), asyncio.new_event_loop()

    async def copy(reader, writer, record):
        with suppress(OSError):
            while data := await reader.read(65536):
                record += data
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection(*address.split(":"))
        await asyncio.gather(copy(reader, inner_writer, sent), copy(inner_reader, writer, []))

    front = loop.run_until_complete(asyncio.start_server(relay, "127.0.0.1", 0, ssl=context))
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield f"127.0.0.1:{front.sockets[0].getsockname()[1]}", sent
    finally:
        loop.call_soon_threadsafe(front.close)
