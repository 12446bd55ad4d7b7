"""The throwaway server that the other tests stand on."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
import urllib3

import scripts.node
from scripts.node import Node, NodeError


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.slow
def test_a_restarted_node_keeps_its_data_and_a_stopped_one_leaves_nothing(engine):
    with Node(engine, heap="512m") as node:
        urllib3.request("PUT", f"{node.url}/birds/_doc/1", json={"name": "owl"}, timeout=60)
        crashed = psutil.Process(node.pid)
        node.kill()
        assert not is_alive(crashed)
        node.start()
        stored = urllib3.request("GET", f"{node.url}/birds/_source/1", timeout=60).json()
        restarted = psutil.Process(node.pid)
    assert stored == {"name": "owl"}
    assert not is_alive(restarted)
    assert not node.folder.exists()


@pytest.mark.slow
def test_nothing_outlives_a_killed_script(engine):
    command = [sys.executable, scripts.node.__file__, "--engine", engine, "--heap", "512m"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as script:
        try:
            url = script.stdout.readline().strip()
            health = urllib3.request("GET", f"{url}/_cluster/health", timeout=60).json()
            children = psutil.Process(script.pid).children(recursive=True)
            (folder,) = (child.cmdline()[-1] for child in children if scripts.node.JANITOR in child.cmdline())
        finally:
            script.kill()
    assert health["number_of_nodes"] == 1
    for _ in range(600):
        if not any(map(is_alive, children)):
            break
        time.sleep(0.1)
    assert not any(map(is_alive, children))
    assert not Path(folder).exists()


@pytest.mark.slow
def test_a_node_that_cannot_start_says_why(engine):
    node = Node(engine, heap="plenty")
    with pytest.raises(NodeError, match="-Xmsplenty"), node:
        pass
    assert not node.folder.exists()


def test_a_taken_port_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as listener, pytest.raises(NodeError, match="is taken"):
        Node(port=listener.getsockname()[1])
