"""Time `medbot kg import` on xywy's 2020 crawl, beside one statement a node and edge.

    python -m benchmarks.importing path/to/xywy-2020-full [--scales 1 10]

With MEDBOT_NEO4J_URI (and user and password) it measures Neo4j, and removes what it loads.
"""

import argparse
import asyncio
import gzip
import json
import random
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import ladybug

from benchmarks.commands import measured
from core.settings import Settings, load_settings
from kg.build import all_sources
from kg.library import Library
from kg.merge import merge
from kg.stores.neo4j import Neo4jStore
from kg.tables import Tables, tabulate

_SAMPLE = 1000
_NODE = "CREATE (:BenchmarkNode {key: $key, name: $name})"
_NODES = "UNWIND $names AS name CREATE (:BenchmarkNode {key: name, name: name})"
_EDGE = """MATCH (s:BenchmarkNode), (o:BenchmarkNode) WHERE s.name = $subject AND o.name = $object
    CREATE (s)-[:BENCHMARK]->(o)"""


def enlarge(crawl: Path, times: int, folder: Path) -> None:
    """Copies whose diseases and long texts all differ, so that none merges with another."""
    folder.mkdir()
    for path in crawl.glob("*.json.gz"):
        content = gzip.decompress(path.read_bytes())
        for copy in range(times):
            records, mark = json.loads(content), chr(ord("㐀") + copy) if copy else ""
            for record in records.values():
                for field in ("name", "desc"):
                    record["gaishu_info"][field] = mark + record["gaishu_info"][field]
                for field in ("cause_info", "prevent_info", "nursing_info"):
                    record[field] += mark
            written = json.dumps(records, ensure_ascii=False).encode()
            (folder / f"{copy}-{path.name}").write_bytes(gzip.compress(written, 1))


async def one_at_a_time(run: Callable[..., Awaitable[Any]], tables: Tables) -> str:
    """As the open bots load: each its own transaction, and edges matched by an unindexed name.

    They keep prose on the disease's node, so only names and the edges between them count.
    """
    names = {node.key for node in tables.nodes if node.type != "text"}
    edges = [fact for fact in tables.facts if fact.object in names]
    ordered = sorted(names)
    await run(_NODES, names=ordered[_SAMPLE:])
    started = time.perf_counter()
    for name in ordered[:_SAMPLE]:
        await run(_NODE, key=name, name=name)
    halfway = time.perf_counter()
    for edge in random.Random(0).sample(edges, _SAMPLE):
        await run(_EDGE, subject=edge.subject, object=edge.object)
    a_node, an_edge = (halfway - started) / _SAMPLE, (time.perf_counter() - halfway) / _SAMPLE
    return (
        f"{a_node * 1000:.1f} ms a node, {an_edge * 1000:.1f} ms an edge, so about "
        f"{a_node * len(names) + an_edge * len(edges):.0f} s for {len(names):,} and {len(edges):,}"
    )


async def baseline(settings: Settings) -> str:
    tables = tabulate("baseline", merge(all_sources(Library(settings.home))))
    if settings.neo4j_uri:
        store = Neo4jStore(settings)
        session = await store.open("")
        try:
            return await one_at_a_time(session.scan, tables)
        finally:
            await session.scan("MATCH (n:BenchmarkNode) DETACH DELETE n")
            await store.close()
    with closing(ladybug.Connection(ladybug.Database(settings.home / "baseline"))) as connection:

        async def run(statement: str, **parameters: Any) -> None:
            connection.execute(statement, parameters)

        await run("CREATE NODE TABLE BenchmarkNode(key STRING PRIMARY KEY, name STRING)")
        await run("CREATE REL TABLE BENCHMARK(FROM BenchmarkNode TO BenchmarkNode)")
        return await one_at_a_time(run, tables)


async def unload(settings: Settings) -> None:
    store = Neo4jStore(settings)
    await store.publish(f"empty-{store.owner}", Tables([], []))
    await store.drop_unused(grace=0)
    await store.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crawl", type=Path)
    parser.add_argument("--scales", type=int, nargs="+", default=[1, 10])
    arguments = parser.parse_args()
    for scale in arguments.scales:
        with tempfile.TemporaryDirectory() as scratch:
            settings, place = load_settings(home=Path(scratch, "home")), arguments.crawl
            if scale > 1:
                enlarge(arguments.crawl, scale, place := Path(scratch, "enlarged"))
            usage = measured(settings.home, "kg", "import", place)
            print(f"{scale}× the data: {usage}", flush=True)
            if scale == 1:
                print(f"One statement each: {asyncio.run(baseline(settings))}", flush=True)
            if settings.neo4j_uri:
                asyncio.run(unload(settings))


if __name__ == "__main__":
    main()
