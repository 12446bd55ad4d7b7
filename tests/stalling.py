"""`python -m tests.stalling STAGE ARGUMENTS...` runs esrel, and holds still at a stage until told to go on.

Checkpoints come after every batch, so that a small corpus has many.
"""

import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from select import select

from esrel.cli import main
from esrel.stores.cluster import store as cluster_store
from esrel.stores.cluster import writer as cluster
from esrel.stores.embedded import store as embedded_store
from esrel.stores.embedded import writer as embedded

WRITERS = (embedded.EmbeddedWriter, cluster.ClusterWriter)
# The classes and the method to stall before, and how many calls to let through first.
STAGES = {
    "loading": (WRITERS, "add", 6),
    "sealing": (WRITERS, "seal", 0),
    "learning": ((embedded_store.EmbeddedStore, cluster_store.ClusterStore), "save_lexicon", 0),
    "publishing": (WRITERS, "publish", 0),
}


@contextmanager
def stalled(stage, *arguments):
    """A real process at that stage. A line on its stdin lets it go on."""
    command = [sys.executable, "-m", "tests.stalling", stage, *map(str, arguments)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    root = Path(__file__).parents[1]
    with subprocess.Popen(command, text=True, cwd=root, start_new_session=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "stalled\n", process.stderr.read()
            yield process
        finally:
            process.kill()


def _stall_before(owner, name, calls):
    original, seen = getattr(owner, name), count()

    def method(*arguments):
        if next(seen) == calls:
            print("stalled", flush=True)
            # A signal that came just before a blocking read would wait until the read returned.
            while not select([sys.stdin], [], [], 0.05)[0]:
                pass
        return original(*arguments)

    setattr(owner, name, method)


if __name__ == "__main__":
    # As in a terminal: a job that a script starts in the background inherits an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    embedded.SEGMENT_POSITIONS, cluster.CHECKPOINT_SECONDS = 1, 0
    owners, name, calls = STAGES[sys.argv.pop(1)]
    for owner in owners:
        _stall_before(owner, name, calls)
    main()
