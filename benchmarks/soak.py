"""`serve` under ten minutes of load, with writes, relearning and a crash of the node."""

import threading
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle

import orjson
import psutil
from more_itertools import chunked

from benchmarks.harness import Bench, print_table
from benchmarks.plain_index import bulk, call
from benchmarks.searching import SHOP, facts, ids, load, product, serving, shop, shop_body
from esrel.search.clause import filled
from scripts.node import Node

_MINUTES, _CRASH_AT, _WRITES_A_SECOND = 10, 4, 100


def soak(bench: Bench) -> None:
    """The writes put documents back as they were, so each query's total and facets have one right value."""
    with Node(heap="1g") as node:
        judged, stop = shop(Bench(bench.data, node.url)), threading.Event()
        bodies = [filled(shop_body(), text) for text in judged.queries.values()]
        direct = [call(node.url, "POST", f"/{SHOP}/_search", body) for body in bodies]

        def write() -> None:
            for some in chunked(cycle(judged.documents), _WRITES_A_SECOND):
                with suppress(OSError, RuntimeError):
                    bulk(node.url, SHOP, ((id, product(title)) for id, title, _ in some))
                if stop.wait(1):
                    return

        def crash() -> None:
            node.kill()
            node.start()

        def minute(number: int) -> list[object]:
            tally: Counter[str] = Counter()

            def check(n: int, status: int, data: bytes) -> None:
                reply = orjson.loads(data)
                if status != 200 or reply["_shards"]["failed"] or reply["_shards"]["successful"] < 1:
                    tally["error"] += 1
                    time.sleep(0.01)
                else:
                    is_same = facts(reply) == facts(direct[n]) and len(set(ids(reply))) == len(ids(direct[n]))
                    tally["right" if is_same or not ids(direct[n]) else "wrong"] += 1

            if number == _CRASH_AT:
                threading.Thread(target=crash).start()
            load(front, bodies, 4, 60, check)
            return [
                number,
                tally["right"],
                tally["wrong"],
                tally["error"],
                psutil.Process(pid).memory_info().rss >> 20,
            ]

        with serving(node.url, "--relearn", "3") as (front, pid):
            threading.Thread(target=write, daemon=True).start()
            print_table(["minute", "right", "wrong", "errors", "MB"], map(minute, range(1, _MINUTES + 1)))
            stop.set()
