"""What a long queue costs, and what each published change costs a running action server.

    python benchmarks/reviewing.py HOME

HOME holds a built graph. Times are CPU time, so a busy machine changes them little.
"""

import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import psutil

from actions.departments import Departments
from actions.knowledge import Knowledge
from kg.facts import Node
from kg.review.queue import Candidate, Filter, ReviewQueue
from kg.stores.embedded import EmbeddedStore

CANDIDATES = 300_000
SWAPS = 10


def megabytes() -> int:
    return int(psutil.Process().memory_info().rss / 2**20)


def candidates(numbers: range) -> Iterator[Candidate]:
    for n in numbers:
        ends = Node("disease", f"疾病{n % 5000}"), Node("symptom", f"症状{n // 5000 % 40}")
        sentence = f"第{n}位患者因{ends[1].name}入院，完善检查后诊断为{ends[0].name}。"
        yield Candidate(ends[0], "symptom", ends[1], n % 997 / 997, sentence, None, (6, 9), "a:1")


def fill_a_queue() -> None:
    with tempfile.TemporaryDirectory() as folder:
        queue, began = ReviewQueue(Path(folder)), time.process_time()
        for numbers in (range(CANDIDATES // 10), range(CANDIDATES // 10, CANDIDATES)):
            queue.add(candidates(numbers))
            seconds = time.process_time() - began
            print(f"{numbers.stop:,} candidates: {seconds:.1f} s, {megabytes()} MB")
        for wanted in (Filter(), Filter(text="疾病4999")):
            began = time.process_time()
            total, _ = queue.count(wanted), queue.items(wanted, skip=0, most=20)
            print(f"a page of {total:,}: {1000 * (time.process_time() - began):.0f} ms")


async def swap_generations(home: Path) -> None:
    store = EmbeddedStore(home / "graph")
    generation = await store.current() or sys.exit(f"{home} has no graph; import something")
    held = await Knowledge.load(store, generation, Departments(home), reviewed_only=False)
    gc.freeze()  # As a server does once it has started.
    print(f"loaded: {megabytes()} MB")
    for names in ("the same", "changed"):
        ticks = [time.process_time()]
        for _ in range(SWAPS):
            if names == "changed":
                held.names.popitem()
            loading = asyncio.create_task(held.successor(store, generation))
            while not loading.done():
                await asyncio.sleep(0.001)
                ticks.append(time.process_time())
            held = loading.result()
        pause = max(after - before for before, after in pairwise(ticks))
        print(f"names {names}: longest pause {1000 * pause:.0f} ms, {megabytes()} MB")


if __name__ == "__main__":
    fill_a_queue()
    asyncio.run(swap_generations(Path(sys.argv[1])))
