"""Where the coach's searches run."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Busy(Exception):
    """The search could not be started soon."""


def run(search: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """The result of a pure, module-level function whose arguments and result can be pickled."""
    return search(*args, **kwargs)
