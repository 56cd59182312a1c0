"""The graph's store, Redis, and an action server elsewhere."""

import asyncio
import tempfile
from collections.abc import Iterator
from pathlib import Path

import httpx

from bot.doctor.findings import Finding, attempt, fault, ok
from bot.storage.redis import RedisStorage
from core.settings import Settings
from kg.graph import Graph
from kg.stores import open_store

_OLDEST_REDIS = 7
_PATIENCE_SECONDS = 5


def check(settings: Settings) -> Iterator[Finding]:
    if settings.actions_url:
        away = "The action server does not answer. Start it, or check MEDBOT_ACTIONS_URL."
        yield attempt(_action_server, settings, otherwise=away)
    if settings.neo4j_uri:
        yield attempt(_neo4j, settings, otherwise="Neo4j cannot be used. Check MEDBOT_NEO4J_URI.")
    elif not settings.actions_url or settings.operator_token:
        remedy = f"Delete {settings.home / 'graph'}, and `medbot serve` builds it again."
        yield attempt(_graph, "LadybugDB", settings, otherwise=f"The graph is damaged. {remedy}")
    if settings.redis_url:
        url = settings.redis_url.get_secret_value()
        yield attempt(_redis, url, otherwise="Redis cannot be used. Check MEDBOT_REDIS_URL.")


def _neo4j(settings: Settings) -> Finding:
    if (settings.home / "neo4j-owner").exists():
        return _graph("Neo4j", settings)
    with tempfile.TemporaryDirectory() as scratch:  # The store would write that file.
        return _graph("Neo4j", settings.copy(update={"home": Path(scratch)}))


def _graph(name: str, settings: Settings) -> Finding:
    async def read() -> Finding:
        store = open_store(settings)
        try:
            if not (generation := await store.current()):
                return ok(f"{name} has no graph yet; `medbot serve` builds it.")
            graph = Graph(await store.open(generation), generation)
            await graph.trusted_facts("symptom")
            return ok(f"{name} has a graph of {len(await graph.names()):,} names.")
        finally:
            await store.close()

    return asyncio.run(read())


def _redis(url: str) -> Finding:
    async def read() -> dict[str, str]:
        storage = await RedisStorage.connect(url)
        try:
            return await storage.about_server()
        finally:
            await storage.close()

    server = asyncio.run(read())
    version = server["redis_version"]
    if int(version.partition(".")[0]) < _OLDEST_REDIS:
        return fault(f"Redis is {version}, so every turn would fail. Use {_OLDEST_REDIS} or later.")
    if server["role"] != "master":
        return fault("Redis is a read-only replica. Set MEDBOT_REDIS_URL to its primary.")
    if int(server["maxmemory"]) and server["maxmemory_policy"] != "noeviction":
        return fault("Redis evicts keys, so erasing could miss data. Set its policy to noeviction.")
    return ok(f"Redis {version} answers.")


def _action_server(settings: Settings) -> Finding:
    assert settings.actions_token
    response = httpx.get(
        f"{settings.actions_url}/health",
        headers={"Authorization": f"Bearer {settings.actions_token.get_secret_value()}"},
        timeout=_PATIENCE_SECONDS,
        trust_env=False,
    )
    if response.status_code == httpx.codes.UNAUTHORIZED:
        return fault("The action server refuses MEDBOT_ACTIONS_TOKEN. Give both sides the same.")
    if response.is_server_error:
        return fault("The action server cannot reach its graph. Run `medbot doctor` there.")
    if not response.is_success or "generation" not in response.json():
        return fault("MEDBOT_ACTIONS_URL names no action server. `serve --actions-only` runs one.")
    return ok("The action server answers.")
