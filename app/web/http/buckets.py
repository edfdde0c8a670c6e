"""Counting how often something is done, in bounded memory."""

import threading
from collections import OrderedDict
from collections.abc import Hashable


class Buckets:
    """A token bucket for each key: `count` at once, refilled evenly over `seconds`.

    Beyond `most_keys` the key idle for longest is forgotten, and so starts afresh.
    """

    def __init__(self, count: int, seconds: float, most_keys: int = 10_000) -> None:
        self._count, self._refill, self._most_keys = count, count / seconds, most_keys
        self._levels: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, key: Hashable, now: float) -> float:
        """Take a token and return 0, or else return the seconds until there is one."""
        with self._lock:
            tokens, then = self._levels.pop(key, (self._count, now))
            tokens = min(self._count, tokens + max(now - then, 0) * self._refill)
            self._levels[key] = (tokens - 1 if tokens >= 1 else tokens, now)
            if len(self._levels) > self._most_keys:
                self._levels.popitem(last=False)
        return max(1 - tokens, 0) / self._refill
