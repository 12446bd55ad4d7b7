"""Counting in bounded memory."""

from collections import Counter

import numpy as np


def bounded(tally: Counter[str], limit: int) -> Counter[str]:
    """Past the limit, forget at least the rarer half. Ties go together, so no order plays a part."""
    if len(tally) <= limit:
        return tally
    median = float(np.median(np.fromiter(tally.values(), np.int64, len(tally))))
    return Counter({key: count for key, count in tally.items() if count > median})
