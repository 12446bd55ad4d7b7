"""Downloads and wikis by name, from a loopback server laid out like Wikimedia's."""

import bz2
import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from esrel.download import ATTEMPTS, NotOnServerError, download, fetch_page
from esrel.errors import DownloadError, UsageError
from esrel.sources import ReadOptions, is_wiki_name, open_sources

CONTENT = bytes(range(250)) * 4
CHECKSUM = "sha256:" + hashlib.sha256(CONTENT).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mirror = self.server
        mirror.requests.append((self.path, self.headers))
        fault = mirror.faults.pop(0) if mirror.faults else None
        body = self.listing() if self.path.endswith("/") else mirror.files.get(self.path)
        if isinstance(fault, int) or not body:
            return self.send_error(fault or 404)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if fault != "no ranges" else 0
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        return self.wfile.write(body[start : start + 100 if fault == "cut" else None])

    def listing(self):
        below = {path.removeprefix(self.path) for path in self.server.files if path.startswith(self.path)}
        return "".join(f'<a href="{path.split("/")[0]}/">x</a>' for path in below).encode()

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(monkeypatch):
    monkeypatch.setattr("esrel.download.FIRST_PAUSE_SECONDS", 0)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.files, server.faults, server.requests = {"/gold.zip": CONTENT}, [], []
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


def test_a_file_is_fetched_once(mirror):
    seen = []
    path = download(mirror.url + "/gold.zip", progress=lambda *step: seen.append(step))
    assert download(mirror.url + "/gold.zip") == path
    assert (path.name, path.read_bytes(), seen[-1]) == ("gold.zip", CONTENT, ("gold.zip", 1000, 1000))
    assert [headers["User-Agent"][:6] for _, headers in mirror.requests] == ["esrel/"]


def test_the_user_agent_can_name_a_contact(mirror, monkeypatch):
    mirror.faults = [403]
    with pytest.raises(DownloadError, match="set ESREL_USER_AGENT"):
        download(mirror.url + "/gold.zip")
    monkeypatch.setenv("ESREL_USER_AGENT", "two\nlines")
    with pytest.raises(UsageError, match="one line"):
        download(mirror.url + "/gold.zip")
    monkeypatch.setenv("ESREL_USER_AGENT", "kilns/1.0 (ann@example.org)")
    download(mirror.url + "/gold.zip")
    assert mirror.requests[-1][1]["User-Agent"] == "kilns/1.0 (ann@example.org)"


def test_a_listing_that_is_cut_short_is_asked_for_again(mirror):
    mirror.files["/list"], mirror.faults = b"line\n" * 100, ["cut"]
    assert fetch_page(mirror.url + "/list") == "line\n" * 100


@pytest.mark.parametrize("checksum", [CHECKSUM, None])
@pytest.mark.parametrize("faults", [["cut", 503, "cut"], [429], ["cut", "no ranges"]])
def test_passing_faults_are_outlasted(mirror, faults, checksum):
    mirror.faults = list(faults)
    assert download(mirror.url + "/gold.zip", checksum=checksum).read_bytes() == CONTENT


def test_a_later_run_resumes(mirror):
    mirror.faults = ["cut"] * ATTEMPTS
    with pytest.raises(DownloadError, match="closed early"):
        download(mirror.url + "/gold.zip", checksum=CHECKSUM)
    assert download(mirror.url + "/gold.zip", checksum=CHECKSUM).read_bytes() == CONTENT
    assert mirror.requests[-1][1]["Range"] == f"bytes={99 * ATTEMPTS}-"


def test_a_wrong_checksum_keeps_nothing(mirror):
    mirror.files["/gold.zip"] = CONTENT[::-1]
    with pytest.raises(DownloadError, match="sha256 checksum"):
        download(mirror.url + "/gold.zip", checksum=CHECKSUM)
    mirror.files["/gold.zip"] = CONTENT
    assert download(mirror.url + "/gold.zip", checksum=CHECKSUM).read_bytes() == CONTENT


def test_refusals(mirror, tmp_path):
    with pytest.raises(NotOnServerError):
        download(mirror.url + "/absent")
    assert len(mirror.requests) == 1
    for url in tmp_path.as_uri(), mirror.url.replace("//", "//me:secret@"):
        with pytest.raises(UsageError) as raised:
            download(url)
        assert "secret" not in str(raised.value)


def dump(title):
    page = f"<page><title>{title}</title><id>1</id><revision><text>Text</text></revision></page>"
    return bz2.compress(f"<mediawiki>{page}</mediawiki>".encode())


def add_classic(mirror, date, status="done"):
    name = f"testwiki-{date}-pages-articles-multistream"
    files = {f"{name}.xml.bz2": dump(f"classic {date}"), f"{name}-index.txt.bz2": b"index"}
    listed = {name: {"sha1": hashlib.sha1(body).hexdigest()} for name, body in files.items()}
    jobs = {"articlesmultistreamdump": {"status": status, "files": listed}}
    files["dumpstatus.json"] = json.dumps({"jobs": jobs}).encode()
    mirror.files |= {f"/testwiki/{date}/{name}": body for name, body in files.items()}


def add_export(mirror, date, complete=True):
    files = {f"testwiki-{date}-p{n}p{n}.xml.bz2": dump(f"part {n}") for n in (10, 2)}
    if complete:
        sums = (f"{hashlib.sha256(body).hexdigest()}  {name}\n" for name, body in files.items())
        files["SHA256SUMS"] = "".join(sums).encode()
    folder = f"/other/mediawiki_content_current/testwiki/{date}/xml/bzip2/"
    mirror.files |= {folder + name: body for name, body in files.items()}


def titles(mirror):
    sources = open_sources(["testwiki"], ReadOptions(mirror=mirror.url + "/"))
    return [record.title for source in sources for batch in source.batches() for record in batch.read()]


def test_the_latest_complete_dump_of_either_layout_is_taken(mirror):
    with pytest.raises(DownloadError, match="no complete dump"):
        titles(mirror)
    add_classic(mirror, "20260101")
    add_classic(mirror, "20260201")
    add_export(mirror, "2026-02-01")
    add_classic(mirror, "20260401", status="in-progress")
    add_export(mirror, "2026-04-01", complete=False)
    assert titles(mirror) == titles(mirror) == ["classic 20260201"]
    assert sum(path.endswith(".bz2") for path, _ in mirror.requests) == 1
    add_export(mirror, "2026-03-01")
    assert titles(mirror) == ["part 2", "part 10"]


def test_a_file_of_that_name_comes_first(mirror, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "testwiki").write_bytes(dump("local"))
    assert (titles(mirror), mirror.requests) == (["local"], [])


def test_wiki_names():
    assert all(map(is_wiki_name, ["simplewiki", "zh_min_nanwiki", "dewikivoyage", "enwiktionary"]))
    assert not any(map(is_wiki_name, ["wiki", "enwiki.xml", "data/enwiki", "../enwiki"]))
