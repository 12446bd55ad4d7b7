"""The search servers that `node.py` can run: how each is installed, and its command line."""

import asyncio
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import rattler
from filelock import FileLock
from platformdirs import site_cache_path, user_cache_path

IS_ROOT = os.geteuid() == 0
# Root's servers run as another user, who cannot read root's home.
CACHE = (site_cache_path if IS_ROOT else user_cache_path)("esrel-servers")


def install_from_conda(prefix: Path, *specs: str) -> None:
    async def install() -> None:
        system = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], specs, virtual_packages=system)
        await rattler.install(records, prefix, show_progress=False)

    asyncio.run(install())


@dataclass(frozen=True)
class OpenSearch:
    version: str
    jdk: int

    first_masters_setting = "cluster.initial_cluster_manager_nodes"
    # The rest only slow the start. analysis-common needs lang-painless.
    modules = ("analysis-common", "lang-painless", "mapper-extras", "reindex", "transport-netty4")

    @property
    def prefix(self) -> Path:
        return CACHE / f"opensearch-{self.version}-jdk{self.jdk}"

    def install(self) -> None:
        CACHE.mkdir(parents=True, exist_ok=True)
        done = self.prefix / "installed"
        with FileLock(f"{self.prefix}.lock"):
            if not done.exists():
                install_from_conda(self.prefix, f"opensearch={self.version}", f"openjdk={self.jdk}")
                done.touch()

    def command(self, folder: Path, jvm_options: list[str]) -> list[str]:
        home = self.prefix / "libexec/opensearch"
        for name in self.modules:
            shutil.copytree(home / "modules" / name, folder / "modules" / name, dirs_exist_ok=True)
        for name in ("plugins", "bin", "lib"):
            (folder / name).mkdir(exist_ok=True)
        agent = home / "agent/opensearch-agent.jar"
        return [
            str(self.prefix / "bin/java"),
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

    config_name = "opensearch.yml"


ENGINES = {"opensearch-3": OpenSearch("3.5.0", jdk=25), "opensearch-2": OpenSearch("2.19.1", jdk=21)}
