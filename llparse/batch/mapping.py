"""Mapping a function over files, on any executor."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from llparse.batch.walking import walk
from llparse.docstrings import documented

T = TypeVar("T")
P = ParamSpec("P")
AnyPath = str | os.PathLike[str]


@documented
class FileResult(NamedTuple, Generic[T]):
    """What `map_files` yields for one file."""

    path: AnyPath
    """The file."""
    value: T | None
    """What the function returned, or None if it failed."""
    error: BaseException | None
    """The exception that the function raised, or None."""


FileResult.__module__ = "llparse"


def map_files(
    function: Callable[[Any], T],
    paths: AnyPath | Iterable[AnyPath],
    *,
    executor: Executor | Callable[[], Executor] | None = None,
    in_flight: int = 64,
) -> Generator[FileResult[T], None, None]:
    """Call `function(path)` for each file, and yield the results in the order of `paths`.

    A folder stands for its `.ll` files. A file that fails gets a result with an `error`.

    With no `executor` the calls are made here. Otherwise at most `in_flight` files are started
    and not yet yielded. An executor is left open. A callable, such as the class
    `ProcessPoolExecutor`, is called to make one, and again if a dying worker breaks it.
    """
    if in_flight < 1:
        raise ValueError(f"in_flight must be at least 1, not {in_flight}")
    files = _files([paths] if isinstance(paths, (str, os.PathLike)) else paths)
    if executor is None:
        return _Queue(function, _Here()).run(files, 1)
    return _Queue(function, executor).run(files, in_flight)


def _files(paths: Iterable[AnyPath]) -> Iterator[AnyPath | OSError]:
    for path in paths:
        yield from walk(os.fspath(path)) if os.path.isdir(path) else [path]


class _Here(Executor):
    """Runs each call at once."""

    def submit(
        self, function: Callable[P, T], /, *arguments: P.args, **keywords: P.kwargs
    ) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(function(*arguments, **keywords))
        return future


class _Queue(Generic[T]):
    """The files that have been started, oldest first."""

    def __init__(
        self, function: Callable[[Any], T], executor: Executor | Callable[[], Executor]
    ) -> None:
        self._function = function
        self._executor = executor if isinstance(executor, Executor) else None
        self._make_executor = None if isinstance(executor, Executor) else executor
        self._started: deque[tuple[AnyPath, Future[T]]] = deque()

    def run(
        self, files: Iterator[AnyPath | OSError], limit: int
    ) -> Generator[FileResult[T], None, None]:
        try:
            for file in files:
                if isinstance(file, OSError):
                    self._started.append((file.filename, _failed(file)))
                else:
                    self._started.append((file, self._submit(file)))
                if len(self._started) == limit:
                    yield self._oldest()
            while self._started:
                yield self._oldest()
        finally:
            for _, future in self._started:
                future.cancel()
            self._close_executor(wait=not self._started)

    def _submit(self, path: AnyPath) -> Future[T]:
        if self._executor is None:
            assert self._make_executor is not None
            self._executor = self._make_executor()
        try:
            return self._executor.submit(self._function, path)
        except Exception as error:
            return _failed(error)

    def _oldest(self) -> FileResult[T]:
        path, future = self._started[0]
        if self._make_executor and _is_lost(future):
            self._retry_lost()
            path, future = self._started[0]
        error = _error_of(future)
        self._started.popleft()
        return FileResult(path, future.result() if error is None else None, error)

    def _retry_lost(self) -> None:
        """When a worker dies, all unfinished files fail. Run each alone to find the cause."""
        lost = [at for at, (_, future) in enumerate(self._started) if _is_lost(future)]
        self._close_executor(wait=True)
        for at in lost:
            path, _ = self._started[at]
            future = self._submit(path)
            if _is_lost(future):
                self._close_executor(wait=True)
                future = _failed(ChildProcessError("the process working on this file died"))
            self._started[at] = path, future

    def _close_executor(self, wait: bool) -> None:
        if self._make_executor and self._executor:
            self._executor.shutdown(wait)
            self._executor = None


def _failed(error: BaseException) -> Future[T]:
    future: Future[T] = Future()
    future.set_exception(error)
    return future


def _error_of(future: Future[T]) -> BaseException | None:
    """Wait for a call to end."""
    try:
        return future.exception()
    except CancelledError as error:
        return error


def _is_lost(future: Future[T]) -> bool:
    return isinstance(_error_of(future), BrokenExecutor)
