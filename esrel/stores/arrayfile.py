"""A file of named arrays that opens in constant time: the arrays, a JSON table of them, and its length."""

import mmap
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import orjson
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from esrel.arrays import Ints, find, offsets
from esrel.errors import StoreError

_ALIGNMENT = 8


def key_hashes(keys: Iterable[str]) -> Ints:
    """Terms are looked up by hash. Among 20 million, two collide once in 100,000 corpora."""
    return np.fromiter(map(xxh3_64_intdigest, map(str.encode, keys)), np.uint64)


class ArrayWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.table: dict[str, tuple[Any, ...]] = {}

    def add(self, name: str, array: NDArray[Any]) -> None:
        self.table[name] = (array.dtype.str, array.size, self._align(), *array.shape[1:])
        self._file.write(np.ascontiguousarray(array).reshape(-1).data)

    def add_json(self, name: str, value: object) -> None:
        self.add(name, np.frombuffer(orjson.dumps(value), np.uint8))

    def add_texts(self, name: str, texts: Iterable[str]) -> None:
        self.add_blobs(name, map(str.encode, texts))

    def add_keys(self, name: str, keys: Iterable[str], rows: Sequence[int] | None = None) -> None:
        """Lets `ArrayFile.rows` find each one's row: by default, its place among them."""
        self.add_hashes(name, key_hashes(keys), rows)

    def add_hashes(self, name: str, hashes: Ints, rows: Sequence[int] | None = None) -> None:
        order = hashes.argsort(kind="stable")
        self.add(f"{name}.hashes", hashes[order])
        self.add(f"{name}.rows", (order if rows is None else np.array(rows)[order]).astype(np.int32))

    def add_blobs(self, name: str, blobs: Iterable[bytes]) -> None:
        start = self._align()
        bounds = offsets([self._file.write(blob) for blob in blobs])
        self.table[name] = ("u1", int(bounds[-1]), start)
        self.add(f"{name}.bounds", bounds)

    def _align(self) -> int:
        self._file.write(bytes(-self._file.tell() % _ALIGNMENT))
        return self._file.tell()


@contextmanager
def write_arrays(path: Path) -> Iterator[ArrayWriter]:
    """The file is on the disk, whole, when the block ends; or it is gone."""
    try:
        with path.open("wb") as file:
            writer = ArrayWriter(file)
            yield writer
            table = orjson.dumps(writer.table)
            file.write(table + len(table).to_bytes(8, "little"))
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        path.unlink(missing_ok=True)
        raise


class ArrayFile:
    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            table = orjson.loads(self._map[-8 - int.from_bytes(self._map[-8:], "little") : -8])
            self._arrays: dict[str, NDArray[Any]] = {
                name: np.frombuffer(self._map, kind, count, start).reshape(-1, *width)
                for name, (kind, count, start, *width) in table.items()
            }
        except ValueError as error:
            raise StoreError(f"{path} is damaged: rebuild the index with `esrel index --replace`.") from error

    @property
    def size(self) -> int:
        return len(self._map)

    def __contains__(self, name: str) -> bool:
        return name in self._arrays

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self._arrays[name]

    def json(self, name: str) -> Any:
        return orjson.loads(self._arrays[name].data)

    def texts(self, name: str, numbers: Ints | Sequence[int] | None = None) -> list[str]:
        """These texts, or all of them."""
        data, bounds = self._arrays[name].data, self._arrays[f"{name}.bounds"]
        chosen = np.arange(len(bounds) - 1) if numbers is None else np.asarray(numbers, np.intp)
        runs = zip(bounds[chosen].tolist(), bounds[chosen + 1].tolist(), strict=True)
        return [str(data[start:end], "utf-8") for start, end in runs]

    def rows(self, name: str, keys: Iterable[str]) -> Ints:
        """The place of each key, or -1."""
        places, found = find(self._arrays[f"{name}.hashes"], key_hashes(keys))
        rows = np.full(len(places), -1, np.intp)
        rows[found] = self._arrays[f"{name}.rows"][places[found]]
        return rows

    def blob(self, name: str, number: int) -> bytes:
        bounds = self._arrays[f"{name}.bounds"]
        return self._arrays[name].data[bounds.item(number) : bounds.item(number + 1)].tobytes()

    def release(self) -> None:
        """Hand the pages read so far back to the system, so that a pass over an index stays small."""
        if hasattr(mmap, "MADV_DONTNEED"):
            self._map.madvise(mmap.MADV_DONTNEED)
