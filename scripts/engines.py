"""The search servers that `node.py` can run: how each is installed, configured and started."""

import asyncio
import json
import os
import shutil
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import rattler
from filelock import FileLock
from platformdirs import site_cache_path, user_cache_path

IS_ROOT = os.geteuid() == 0
# Root's servers run as another user, who cannot read root's home.
CACHE = (site_cache_path if IS_ROOT else user_cache_path)("esrel-servers")
ADMIN = "admin"
READER = "reader"


class NodeError(Exception):
    """A node could not be installed or started."""


@dataclass(frozen=True)
class Engine(ABC):
    version: str
    jdk: int

    first_voters_setting: ClassVar[str]

    @property
    def prefix(self) -> Path:
        return CACHE / f"{type(self).__name__.lower()}-{self.version}-jdk{self.jdk}"

    @property
    def java_home(self) -> Path:
        return self.prefix / "lib/jvm"

    def install(self) -> None:
        """Download the server and its JDK, unless that has been done."""
        done = self.prefix / "installed"
        umask = os.umask(0o022)  # Whoever runs the server must be able to read it.
        try:
            self.prefix.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.prefix}.lock"):
                if not done.exists():
                    self._download()
                    done.touch()
        except Exception as error:  # rattler's errors share no narrower base.
            raise NodeError(f"Could not install {self.prefix.name}: {error}") from error
        finally:
            os.umask(umask)

    def _install_with_jdk(self, package: str) -> None:
        specs = [package, f"openjdk={self.jdk}"]
        system = rattler.VirtualPackage.detect()
        records = asyncio.run(rattler.solve(["conda-forge"], specs, virtual_packages=system))
        asyncio.run(rattler.install(records, self.prefix, cache_dir=CACHE / "packages", show_progress=False))

    @abstractmethod
    def _download(self) -> None: ...

    @abstractmethod
    def prepare(
        self, folder: Path, settings: Mapping[str, object], jvm_options: list[str], password: str | None
    ) -> list[str]:
        """Fill a node's `folder`, which has `config` and `tmp`, and return the command that starts it."""


class OpenSearch(Engine):
    first_voters_setting = "cluster.initial_cluster_manager_nodes"
    # The others only slow the start. analysis-common needs lang-painless.
    modules = ("analysis-common", "lang-painless", "mapper-extras", "reindex", "transport-netty4")

    def _download(self) -> None:
        self._install_with_jdk(f"opensearch={self.version}")

    def prepare(
        self, folder: Path, settings: Mapping[str, object], jvm_options: list[str], password: str | None
    ) -> list[str]:
        if password:
            raise NodeError("This OpenSearch has no security plugin: use Elasticsearch for a password.")
        home = self.prefix / "libexec/opensearch"
        (folder / "config/opensearch.yml").write_text(json.dumps(settings))  # JSON is YAML.
        for name in self.modules:
            shutil.copytree(home / "modules" / name, folder / "modules" / name)
        for name in ("bin", "lib", "plugins"):
            (folder / name).mkdir()
        agent = home / "agent/opensearch-agent.jar"  # Version 3's successor to the security manager.
        # bin/opensearch would start several more JVMs just to work out this line.
        return [
            str(self.java_home / "bin/java"),
            *jvm_options,
            f"-javaagent:{agent}" if agent.exists() else "-Djava.security.manager=allow",
            "--add-modules=jdk.incubator.vector",
            "-Djava.locale.providers=SPI,CLDR",
            "-Dlog4j2.disable.jmx=true",
            f"-Dopensearch.path.home={folder}",
            f"-Dopensearch.path.conf={folder / 'config'}",
            "-Dopensearch.distribution.type=tar",
            *("-cp", f"{home}/lib/*"),
            "org.opensearch.bootstrap.OpenSearch",
        ]


class Elasticsearch(Engine):
    """The build that Elastic publishes for testing plugins: the core and security, and no other feature."""

    first_voters_setting = "cluster.initial_master_nodes"

    @property
    def home(self) -> Path:
        return self.prefix / f"elasticsearch-{self.version}"

    def _download(self) -> None:
        self._install_with_jdk("maven")
        artifact = f"org.elasticsearch.distribution.integ-test-zip:elasticsearch:{self.version}:zip"
        goal = ["dependency:copy", f"-Dartifact={artifact}", f"-DoutputDirectory={self.prefix}"]
        # The machine's own Maven and Java come first: they know its proxy and certificates.
        path = os.pathsep.join([*os.get_exec_path(), str(self.prefix / "bin")])
        java = {} if shutil.which("mvn") else {"JAVA_HOME": str(self.java_home)}
        maven = subprocess.run(
            ["mvn", "--batch-mode", "--quiet", *goal],
            cwd=self.prefix,
            env={**os.environ, **java, "PATH": path},
            capture_output=True,
            text=True,
        )
        if maven.returncode:
            raise NodeError(maven.stdout + maven.stderr)
        archive = Path(f"{self.home}.zip")
        shutil.unpack_archive(archive, self.prefix)
        archive.unlink()

    def prepare(
        self, folder: Path, settings: Mapping[str, object], jvm_options: list[str], password: str | None
    ) -> list[str]:
        config = folder / "config"
        defaults = {
            "path.data": str(folder / "data"),
            "path.logs": str(folder / "logs"),
            "xpack.security.enabled": bool(password),
        }
        (config / "elasticsearch.yml").write_text(json.dumps({**defaults, **settings}))
        (config / "jvm.options").write_text("\n".join(jvm_options))
        (folder / "logs").mkdir()
        if password:
            read_only = {"indices": [{"names": ["*"], "privileges": ["read", "view_index_metadata"]}]}
            (config / "roles.yml").write_text(f"read_only: {json.dumps(read_only)}\n")
            (config / "users").write_text(f"{ADMIN}:{password}\n{READER}:{password}\n")
            (config / "users_roles").write_text(f"superuser:{ADMIN}\nread_only:{READER}\n")
        return [
            "env",
            f"ES_JAVA_HOME={self.java_home}",
            f"ES_PATH_CONF={config}",
            f"ES_TMPDIR={folder / 'tmp'}",
            *("bash", str(self.home / "bin/elasticsearch")),
        ]


ENGINES = {
    "opensearch-3": OpenSearch("3.5.0", jdk=25),
    "opensearch-2": OpenSearch("2.19.1", jdk=21),
    "elasticsearch-8": Elasticsearch("8.11.4", jdk=21),
    "elasticsearch-9": Elasticsearch("9.1.5", jdk=25),
}
