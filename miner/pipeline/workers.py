"""Spreads batches over processes, in order, without reading far ahead of them."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from miner.errors import MinerError

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_A_PROCESS = 5  # fewer batches are done before a worker has started
BATCHES_AHEAD = 4  # for each worker
OBJECTS_BETWEEN_COLLECTIONS = 100_000

_work: Callable[[Any], Any]


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Mining holds millions of objects and makes few cycles, so most garbage collections find nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def map_batches(
    work: Callable[[list[Item]], Result], items: Iterable[Item], size: int, jobs: int | None
) -> Iterator[Result]:
    """`work` on each batch of `size` items. It is sent to each worker once, so it may carry much data.

    The items are drawn in the calling thread, as sources with an open database or a rate limit need.
    """
    remaining = iter(items)
    batches: Iterator[list[Item]] = iter(lambda: list(islice(remaining, size)), [])
    first = list(islice(batches, WORTH_A_PROCESS))
    jobs = jobs or os.cpu_count() or 1
    batches = chain(first, batches)
    if jobs == 1 or len(first) < WORTH_A_PROCESS:
        with threadpool_limits(1):  # the same sums, in the same order, as in a worker
            yield from map(work, batches)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (work,))
    pending: deque[Future[Result]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(_run, batch))
            while pending and (pending[0].done() or len(pending) > BATCHES_AHEAD * jobs):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise MinerError("A mining process was killed, perhaps for lack of memory. Try --jobs 1.") from error
    finally:
        if pending:  # after Ctrl-C or an error, nobody waits for the batches under way
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threadpool_limits(1)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Any) -> Any:
    return _work(batch)
