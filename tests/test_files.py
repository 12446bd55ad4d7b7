"""Decoding what is read, and replacing what is written."""

import os
import subprocess
import sys
from stat import S_IMODE

import pytest

from esrel.errors import InputError, UsageError
from esrel.files import decode, decoded, replacing, write_atomically
from esrel.tables import read_pairs
from tests import shell


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_settles_the_encoding(encoding):
    assert decode("\ufeffcafé\r\n猫\r".encode(encoding), "a", "cp1252") == "café\n猫\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('<?xml version="1.0" encoding="KOI8-R"?><a>Вода</a>', "koi8-r"),
        ('<?xml version="1.0" encoding="utf-16"?><a>Вода</a>', "utf-8"),
        ('<!DOCTYPE html><meta charset="shift_jis"><p>①紅茶', "cp932"),
        ('<html><meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1">“é”', "cp1252"),
        ('Write <meta charset="koi8-r"> in a café', "utf-8"),
    ],
)
def test_a_file_may_declare_its_encoding(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_other_encodings_must_be_named(tmp_path, encoding):
    path = tmp_path / "pairs.csv"
    path.write_bytes("tea,milk\r\ncafé,crème\r\n".encode(encoding))
    with pytest.raises(InputError, match=r"line 2: this is not UTF-8 text.*--encoding"):
        read_pairs(path)
    assert read_pairs(path, encoding=encoding) == [("tea", "milk"), ("café", "crème")]


def test_utf_16_with_no_mark_does_not_pass_for_utf_8():
    with pytest.raises(InputError, match="--encoding"):
        decode("tea,milk".encode("utf-16-le"), "a")
    assert decode("tea,milk".encode("utf-16-le"), "a", "utf-16-le") == "tea,milk"


def test_chunks_may_end_inside_a_character_or_a_line_end():
    data = "é\r\n猫".encode()
    assert "".join(decoded([data[at : at + 1] for at in range(len(data))], "a", "utf-8")) == "é\n猫"


@pytest.mark.parametrize("encoding", ["latin-99", "zlib", "rot13"])
def test_unknown_encodings(encoding):
    with pytest.raises(UsageError, match="There is no encoding"):
        decode(b"tea", "a", encoding)


def test_the_option_reaches_every_file_of_one_command(tmp_path, monkeypatch):
    monkeypatch.setenv("ESREL_HOME", str(tmp_path))
    corpus, pairs = tmp_path / "corpus.csv", tmp_path / "pairs.csv"
    corpus.write_bytes("id,text\n1,A café sells tea\n2,Rum\n".encode("cp1252"))
    pairs.write_bytes("café,tea\n".encode("cp1252"))
    shell.rows("index", corpus, "--encoding", "cp1252", "--no-learn", "--language", "en")
    (row,) = shell.rows("relatedness", "--pairs", pairs, "--encoding", "cp1252", "--method", "pmt")
    assert row["a"] == "café"
    assert row["score"] > 0
    assert "line 1: this is not UTF-8" in shell.error("relatedness", "--pairs", pairs)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def fail():
        with replacing(path) as draft:
            draft.write_text("new")
            raise KeyboardInterrupt

    write_atomically(path := tmp_path / "rules.txt", "café")
    with pytest.raises(KeyboardInterrupt):
        fail()
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], "café".encode())


def test_links_and_permissions_survive(tmp_path):
    path, link = tmp_path / "real", tmp_path / "link"
    write_atomically(path, b"old", mode=0o600)
    assert S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o664)
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), S_IMODE(path.stat().st_mode)) == (True, b"new", 0o664)


def test_an_error_names_the_users_path(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        write_atomically(path := tmp_path / "absent/rules.txt", "")
    assert raised.value.filename == str(path)


@pytest.mark.skipif(os.name != "posix", reason="no /dev/stdout")
def test_standard_output_is_written_to_and_not_replaced(tmp_path):
    (log := tmp_path / "log").write_text("old ")
    code = "from esrel.files import write_atomically; write_atomically('/dev/stdout', 'new')"
    with log.open("a") as out:
        subprocess.run([sys.executable, "-c", code], stdout=out, check=True)
    assert log.read_text() == "old new"
