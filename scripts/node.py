"""Run a throwaway search server on loopback, without Docker.

Prints its URL and runs until interrupted or, given a command after `--`, runs that with ESREL_TEST_URL set.
"""

import argparse
import base64
import json
import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, Self

if not __package__:  # Run by its path.
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.engines import ADMIN, ENGINES, IS_ROOT, NodeError

HOST = "127.0.0.1"
DEFAULT_ENGINE = "opensearch-3"
START_SECONDS = 600
# A short life does not repay the optimising compiler or a concurrent collector.
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
LOG_TO_CONSOLE = """\
appender.console.type = Console
appender.console.name = console
appender.console.layout.type = PatternLayout
appender.console.layout.pattern = [%d{ISO8601}][%p][%c{1}] %m%n
rootLogger.level = info
rootLogger.appenderRef.console.ref = console
"""
# Its input ends when this process does, even by `kill -9`. The last line names the running server, if any.
JANITOR = (
    'while read -r line; do group=$line; done; [ "$group" ] && kill -9 "-$group" && sleep 1; rm -rf "$0"'
)


class Node:
    """One server. Entering starts it; leaving stops it and deletes its data.

    `settings` go into its configuration file. A `password` turns security on, for the users `admin`
    and `reader`.
    """

    def __init__(
        self,
        engine: str = DEFAULT_ENGINE,
        *,
        port: int | None = None,
        heap: str = "1g",
        full_jit: bool = False,
        password: str | None = None,
        settings: Mapping[str, object] | None = None,
    ) -> None:
        self.engine = ENGINES[engine]
        self.password = password
        self.port = free_port(port or 0)
        self.url = f"http://{HOST}:{self.port}"
        self.jvm_options = [f"-Xms{heap}", f"-Xmx{heap}", *(["-XX:+UseG1GC"] if full_jit else QUICK_START)]
        self.settings: dict[str, object] = {
            "cluster.name": f"esrel-{self.port}",
            "node.name": f"node-{self.port}",
            "network.host": HOST,
            "http.port": self.port,
            "transport.port": free_port(),
            "discovery.type": "single-node",
            "discovery.seed_hosts": [],
            "cluster.routing.allocation.disk.threshold_enabled": False,
            **(settings or {}),
        }
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            cleanup.enter_context(self._workspace())
            self.start()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @property
    def pid(self) -> int:
        """The running server's process, which also leads its process group."""
        if self._process is None:
            raise NodeError("The node is not running.")
        return self._process.pid

    def start(self) -> None:
        """Start, or restart on the same data and port, and wait until the primary shards answer."""
        self._launch()
        self._await_cluster(1)

    def kill(self) -> None:
        """Stop at once, as a crash would. The data stays."""
        if self._process is None:
            return
        with suppress(ProcessLookupError, PermissionError):  # Dead already; macOS raises the second.
            os.killpg(self.pid, signal.SIGKILL)
        self._process.wait()
        self._process = None
        self._tell_janitor("")

    def log(self) -> str:
        return (self.folder / "console.log").read_text(errors="replace")

    @contextmanager
    def _workspace(self) -> Iterator[None]:
        self.engine.install()
        self.folder = Path(tempfile.mkdtemp(prefix="esrel-node-"))
        self._janitor = subprocess.Popen(
            ["sh", "-c", JANITOR, self.folder], stdin=subprocess.PIPE, text=True, start_new_session=True
        )
        try:
            self._configure()
            yield
        finally:
            self.kill()
            shutil.rmtree(self.folder)
            # Its input may never end: a forked worker can hold the pipe open.
            self._janitor.kill()
            self._janitor.communicate()

    def _tell_janitor(self, group: int | str) -> None:
        print(group, file=self._janitor.stdin, flush=True)

    def _configure(self) -> None:
        config = self.folder / "config"
        config.mkdir()
        (config / "log4j2.properties").write_text(LOG_TO_CONSOLE)
        (self.folder / "tmp").mkdir()
        options = [*self.jvm_options, "-XX:-UsePerfData", f"-Djava.io.tmpdir={self.folder / 'tmp'}"]
        self._command = self.engine.prepare(self.folder, self.settings, options, self.password)
        if IS_ROOT:
            for path in [self.folder, *self.folder.rglob("*")]:
                os.lchown(path, account()["user"], account()["group"])

    def _launch(self) -> None:
        self.kill()
        with (self.folder / "console.log").open("wb") as log:
            self._process = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env={"PATH": os.defpath, "LC_ALL": "C.UTF-8"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **account(),
            )
        self._tell_janitor(self.pid)

    def _await_cluster(self, nodes: int) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not self._is_ready(nodes):
            if self._process is None or self._process.poll() is not None or time.monotonic() > deadline:
                raise NodeError(f"The node did not start. Its log ends:\n{self.log()[-4000:]}")
            time.sleep(0.2)

    def _is_ready(self, nodes: int) -> bool:
        credentials = base64.b64encode(f"{ADMIN}:{self.password}".encode()).decode()
        headers = {"Authorization": f"Basic {credentials}"} if self.password else {}
        with closing(HTTPConnection(HOST, self.port, timeout=10)) as connection:
            try:
                connection.request(
                    "GET", "/_cluster/health?wait_for_status=yellow&timeout=1s", headers=headers
                )
                reply = connection.getresponse()
                return reply.status == 200 and json.load(reply)["number_of_nodes"] >= nodes
            except OSError, HTTPException:
                return False


@contextmanager
def cluster(size: int = 3, engine: str = DEFAULT_ENGINE, *, heap: str = "512m") -> Iterator[list[Node]]:
    """`size` nodes that know only each other."""
    nodes = [Node(engine, heap=heap) for _ in range(size)]
    shared = {
        "cluster.name": nodes[0].settings["cluster.name"],
        "discovery.seed_hosts": [f"{HOST}:{node.settings['transport.port']}" for node in nodes],
        ENGINES[engine].first_voters_setting: [node.settings["node.name"] for node in nodes],
    }
    with ExitStack() as cleanup:
        for node in nodes:
            del node.settings["discovery.type"]
            node.settings |= shared
            cleanup.enter_context(node._workspace())
            node._launch()
        for node in nodes:
            node._await_cluster(size)
        yield nodes


def account() -> dict[str, Any]:
    """Who the server runs as, in `Popen`'s terms. It refuses to be root."""
    if not IS_ROOT:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


@contextmanager
def benchmark_url(port: int | None) -> Iterator[str]:
    """The node that this script is running on `port`, or else a new one that is fit for timing."""
    if port:
        yield f"http://{HOST}:{port}"
        return
    with Node(heap="3g", full_jit=True) as node:
        yield node.url


def free_port(wanted: int = 0) -> int:
    """`wanted`, or any free port for 0."""
    try:
        with socket.create_server((HOST, wanted)) as listener:
            return int(listener.getsockname()[1])
    except (OSError, OverflowError) as error:
        raise NodeError(f"Port {wanted} is taken or not allowed: choose another with --port.") from error


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=ENGINES, default=DEFAULT_ENGINE, help="default: %(default)s")
    parser.add_argument("--port", type=int, help="default: any free port")
    parser.add_argument("--heap", default="1g", help="default: %(default)s")
    parser.add_argument("--full-jit", action="store_true", help="start slower and run faster, for benchmarks")
    parser.add_argument("command", nargs="*", metavar="COMMAND")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with Node(
            arguments.engine, port=arguments.port, heap=arguments.heap, full_jit=arguments.full_jit
        ) as node:
            if arguments.command:
                return subprocess.call(arguments.command, env={**os.environ, "ESREL_TEST_URL": node.url})
            print(node.url, flush=True)
            os.waitpid(node.pid, 0)
            raise NodeError(f"The node stopped. Its log ends:\n{node.log()[-4000:]}")
    except KeyboardInterrupt:
        return 130
    except (NodeError, OSError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
