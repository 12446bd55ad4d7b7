"""Loads that are killed, starved of disk or run side by side, as real processes."""

import os
import resource
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import pytest

import esrel
from esrel import Article
from esrel.errors import IncompleteIndexError, IndexBusyError
from esrel.stores.cluster.client import Client
from tests import shell
from tests.corpus import answers, make_corpus, write_parts
from tests.places import Site
from tests.stalling import STAGES, stalled

OLD = [Article("old", "Old", "What was there before.")]
QUICK = ["--no-learn", "--workers", 1]


@pytest.fixture
def parts(tmp_path):
    """The last files repeat ids of the first, so a resumed run must remember what it has seen."""
    articles = [replace(a, title="") if a.id == "a1" else a for a in make_corpus()]
    return write_parts(tmp_path, articles + articles[:2] + make_corpus(4, seed=3), 8)


@pytest.fixture
def unbroken(parts):
    site = Site(None)
    site.build(parts)
    return answers(site.open())


@pytest.mark.parametrize("stage", STAGES)
def test_a_killed_load_carries_on_to_the_same_answers(site, parts, unbroken, stage):
    command = ["index", *parts, *site.flags, "--workers", 1, *["--no-learn"] * (stage != "learning")]
    with stalled(stage, *command):
        pass
    with pytest.raises(IncompleteIndexError, match="same `esrel index` command"):
        site.open()
    (report,) = shell.rows(*command)
    assert (report["articles"], report["skipped"], report["renamed"]) == (64, 2, 4)
    assert report["resumed"] >= 18
    assert answers(site.open()) == unbroken
    assert site.open().info().lexicon == (stage == "learning")


@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_a_repeat_written_after_the_last_checkpoint_is_still_a_repeat(site, parts):
    with stalled("sealing", "index", *parts, *site.flags, *QUICK):
        client, path = Client(esrel.Connection(site.url)), f"/{site.name}.esrel-1"
        while (
            client.request("POST", f"{path}/_refresh")
            and client.request("GET", f"{path}/_count")["count"] < 64
        ):
            time.sleep(0.05)
    report = site.build(parts)
    assert (report.articles, report.skipped) == (64, 2)


@pytest.mark.parametrize("stop", ["kill -9", "ctrl-c"])
def test_no_worker_is_left_behind(site, parts, stop):
    with stalled("loading", "index", *parts, *site.flags, "--no-learn", "--workers", 2) as process:
        workers = psutil.Process(process.pid).children(recursive=True)
        assert len(workers) >= 2
        if stop == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
            assert process.wait(60) == 130
            assert "Traceback" not in process.stderr.read()
    _, alive = psutil.wait_procs(workers, timeout=5)
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []
    assert site.build(parts).resumed > 0


def test_replace_keeps_the_old_index_answering_until_the_swap(site, parts, unbroken):
    site.build(OLD)
    reader = site.open()
    with stalled("publishing", "index", *parts, *site.flags, *QUICK, "--replace") as process:
        assert reader.info().articles == site.open().info().articles == 1
        process.communicate("\n")
    assert answers(reader) == unbroken


def test_an_unfinished_load_is_not_thrown_away_by_another_command(site, parts):
    with stalled("loading", "index", *parts, *site.flags, *QUICK):
        pass
    with pytest.raises(IncompleteIndexError, match="--replace"):
        site.build(OLD)
    assert site.build(OLD, replace=True).resumed == 0
    assert site.open().info().articles == 1


def test_a_changed_file_is_read_again_from_the_start(site, parts, tmp_path):
    with stalled("loading", "index", *parts, *site.flags, *QUICK):
        pass
    write_parts(tmp_path, make_corpus(16, seed=5), 8)
    assert site.build(parts).resumed == 0
    assert site.open().info().articles == 16


def test_a_killed_append_carries_on(site, parts):
    site.build(OLD)
    with stalled("loading", "index", *parts, *site.flags, *QUICK, "--append"):
        pass
    assert site.build(parts, append=True).resumed > 0
    assert site.open().info().articles == 65


def test_a_disk_that_takes_no_more_is_an_error_and_the_load_carries_on(parts, unbroken):
    site = Site(None)
    with stalled("loading", "index", *parts, *site.flags, *QUICK) as process:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (2000, 2000))
        _, errors = process.communicate("\n")
    assert process.returncode == 1
    assert errors.startswith("Error: Cannot write to")
    assert site.build(parts).resumed > 0
    assert answers(site.open()) == unbroken


def test_a_second_embedded_writer_is_refused_and_readers_are_not_disturbed(parts):
    site = Site(None)
    site.build(OLD)
    with stalled("loading", "index", *parts, *site.flags, *QUICK, "--append"):
        for write in (lambda: site.build(OLD, append=True), lambda: esrel.drop(site.name), site.open().learn):
            with pytest.raises(IndexBusyError):
                write()
        assert site.open().info().articles == 1


def test_a_reader_sees_only_whole_revisions(site):
    corpora = [make_corpus(size) for size in (10, 20)]
    site.build(corpora[0])
    reader, seen = site.open(), set()
    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(lambda: [site.build(corpora[n % 2], replace=True) for n in range(1, 5)])
        while not writing.done():
            seen |= {reader.counts(["earth"])["earth"], site.open().counts(["earth"])["earth"]}
        writing.result()
    assert seen
    assert seen <= {10, 20}


@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_several_loaders_fill_one_cluster_index(site, tmp_path):
    parts = write_parts(tmp_path, make_corpus(), 12)
    with stalled("loading", "index", *parts[:8], *site.flags, *QUICK, "--append") as slow:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda part: site.build([part], append=True), parts[8:]))
        with pytest.raises(IncompleteIndexError, match="part-0"):
            site.open()
        slow.communicate("\n")
    alone = Site(None)
    alone.build(parts)
    assert answers(site.open()) == answers(alone.open())


@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_loaders_may_start_together_on_a_new_name(site, tmp_path):
    parts = write_parts(tmp_path, make_corpus(), 4)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda part: site.build([part], append=True), parts))
    assert site.open().info().articles == 60


@pytest.mark.parametrize("site", ["cluster"], indirect=True)
def test_an_index_dropped_under_a_loader_stays_dropped(site, parts):
    with stalled("loading", "index", *parts, *site.flags, *QUICK) as process:
        esrel.drop(site.name, url=site.url)
        process.communicate("\n")
    assert process.returncode == 1
    assert Client(esrel.Connection(site.url)).request("GET", f"/{site.name}*/_mapping") == {}
