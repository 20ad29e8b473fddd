"""Results that are worth keeping from one request to the next."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Result = TypeVar("Result")


class Cache:
    """The latest few results of each function. The session owns one, and views reach it as `request.cache`.

    >>> cache = Cache()
    >>> cache.call(sorted, "cab") is cache.call(sorted, "cab")
    True
    """

    def __init__(self) -> None:
        self._results_by_topic: dict[Hashable, dict[Hashable, Any]] = {}

    def call(self, function: Callable[..., Result], *arguments: Hashable, keep: int = 1) -> Result:
        """`function(*arguments)`, which is run only if it is not among that function's last `keep` calls."""
        return self.get(function, arguments, lambda: function(*arguments), keep=keep)

    def get(self, topic: Hashable, key: Hashable, make: Callable[[], Result], *, keep: int = 1) -> Result:
        """Like `call`, for work whose inputs cannot be hashed: `key` stands for them within its topic."""
        results = self._results_by_topic.setdefault(topic, {})
        if key in results:
            result: Result = results.pop(key)
        else:
            while len(results) >= keep:  # first, since two large results may not fit in memory together
                del results[next(iter(results))]
            result = make()
        results[key] = result  # a dict keeps its order, so the least recently used comes first
        return result
