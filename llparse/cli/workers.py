"""Where the work is done: here, on all cores, or on a Dask cluster."""

from __future__ import annotations

import gc
import itertools
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any, NamedTuple

import click

from llparse.cli.console import Stream
from llparse.cli.tasks import Task

_FILES_PER_WORKER = 16
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_CONNECT_SECONDS = 10
_LEAST_CLUSTER_THREADS = 64


class Workers(NamedTuple):
    executor: Executor | Callable[[], Executor] | None = None
    in_flight: int = 1


class ClusterError(click.ClickException):
    exit_code = 2


def workers_for(
    tasks: list[Task], jobs: int | None, scheduler: str | None
) -> AbstractContextManager[Workers]:
    """`jobs` is None for all cores."""
    has_stream = any(task.is_stream for task in tasks)
    if scheduler is not None:
        if not scheduler:
            raise click.UsageError("--scheduler needs an address, such as tcp://HOST:8786")
        if has_stream:
            raise click.UsageError("a cluster cannot read standard input or a pipe")
        return _cluster(scheduler)
    count = min(jobs or _cores(), len(tasks))
    return nullcontext(Workers()) if has_stream or count < 2 else _processes(count)


_calls = itertools.count()
"""Before the first file there is nothing to free."""


def make_room() -> None:
    """Free the models of earlier files, since `main` turns the garbage collector off.

    They were all made since the last time, so only the youngest objects need searching.
    """
    if next(_calls) and gc.get_count()[0] > _OBJECTS_BETWEEN_COLLECTIONS:
        gc.collect(0)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most that Windows can wait for


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    try:
        pool = partial(ProcessPoolExecutor, count, initializer=_prepare_worker)
        yield Workers(pool, count * _FILES_PER_WORKER)
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()


def _prepare_worker() -> None:
    """The parent alone answers an interrupt. A worker ends with it, however it ends."""
    from multiprocessing import parent_process
    from threading import Thread

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise ClusterError(
            "--scheduler needs Dask: install llparse with its 'dask' extra"
        ) from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ClusterError(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            Stream("stderr").say("the cluster has no workers yet; waiting for them")
        # A cluster that scales on demand has few workers until it is given work.
        in_flight = max(threads, _LEAST_CLUSTER_THREADS) * _FILES_PER_WORKER
        # Not pure: the same call gives another result once the file has changed.
        yield Workers(client.get_executor(pure=False), in_flight)
