"""The firmware's own kernels, compiled by numba, for work that takes millions of positions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar, cast
from unittest import mock

import numba

from dicebox.advice import capture, net, race
from dicebox.rules.game import CAPTURE

F = TypeVar("F", bound=Callable[..., Any])

_NET = ("judge", "chance", "rate", "expect")
_GAME = ("moves", "play", "describe", "_threats", "look")


def jit(function: F) -> F:
    """Compile a function that allocates nothing, which spares it all reference counting."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
    return cast(F, numba.njit(**options)(function))


@cache
def twin(module: ModuleType) -> SimpleNamespace:
    """A copy of a firmware module in which the kernels are compiled and call each other."""
    scope = dict(vars(module))
    if module is not net:
        scope["expect"] = twin(net).expect
    for name in _NET if module is net else _GAME:
        if name in scope:
            scope[name] = jit(FunctionType(scope[name].__code__, scope, name))
    return SimpleNamespace(**scope)


def kernels(kind: int) -> SimpleNamespace:
    return twin(capture if kind == CAPTURE else race)


@contextmanager
def in_the_firmware() -> Iterator[None]:
    """Within this, `dicebox.advice.ur.think` runs on the compiled kernels."""
    with mock.patch.multiple("dicebox.advice.search", kernels=kernels, net=twin(net)):
        yield
