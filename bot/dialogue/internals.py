"""Every reach into Rasa's internals, each with its reason. Rasa is pinned, and each has a test."""

import sys
import types
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

import aiohttp
import orjson
import structlog


def _keep_tensorflow_out() -> None:
    """Rasa's extractors import this module and never use it. It costs 340 MB and half the start."""
    sys.modules.setdefault("rasa.utils.train_utils", types.ModuleType("rasa.utils.train_utils"))


def _silence_event_logs() -> None:
    """Unless configured, Rasa's structured log prints every message that a patient writes."""
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(50),
        logger_factory=structlog.ReturnLoggerFactory(),
        cache_logger_on_first_use=True,
    )


_keep_tensorflow_out()
_silence_event_logs()

from rasa.core import processor  # noqa: E402
from rasa.core.actions.action import RemoteAction  # noqa: E402
from rasa.core.agent import Agent  # noqa: E402
from rasa.engine.runner.dask import DaskGraphRunner  # noqa: E402
from rasa.engine.storage.storage import ModelMetadata  # noqa: E402
from rasa.shared.core.events import Event  # noqa: E402
from rasa.utils.endpoints import EndpointConfig  # noqa: E402


class ActionEndpoint(EndpointConfig):  # type: ignore[misc]
    """Keeps its connections, where Rasa's opens a session for each call, and skips the domain."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        super().__init__("/webhook", enable_selective_domain=True)
        self._session = session

    async def request(self, *, json: dict[str, Any], **_: Any) -> Any:
        json["tracker"]["events"] = []  # They repeat the slots and the message.
        async with self._session.post(self.url, data=orjson.dumps(json)) as response:
            response.raise_for_status()
            return orjson.loads(await response.read())


class _PlannedRunner(DaskGraphRunner):  # type: ignore[misc]
    """Orders the graph's nodes once. Dask would prune, sort and print the graph on every run."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._plans: dict[tuple[str, ...], list[tuple[str, list[str]]]] = {}

    def run(self, inputs: dict[str, Any], targets: list[str]) -> dict[str, Any]:
        outputs = {name: (name, value) for name, value in inputs.items()}
        for name, needs in self._plan(tuple(targets)):
            outputs[name] = self._instantiated_nodes[name](*(outputs[need] for need in needs))
        return dict(outputs[target] for target in targets)

    def _plan(self, targets: tuple[str, ...]) -> list[tuple[str, list[str]]]:
        if targets not in self._plans:
            nodes = self._graph_schema.minimal_graph_schema(list(targets)).nodes
            needs = {name: list(node.needs.values()) for name, node in nodes.items()}
            order = TopologicalSorter(needs).static_order()
            self._plans[targets] = [(name, needs[name]) for name in order if name in needs]
        return self._plans[targets]


_event_class = staticmethod(cache(Event.resolve_by_type))
_read_metadata = ModelMetadata.from_dict


def _serving_metadata(serialised: dict[str, Any]) -> ModelMetadata:
    """Without the training graph, whose classes import TensorFlow, and without the last NLU step,
    which would let a patient's `/intent{"slot": …}` choose the intent and set slots."""
    commands = serialised["predict_schema"]["nodes"][serialised["nlu_target"]]
    changes = {"train_schema": {"nodes": {}}, "nlu_target": commands["needs"]["messages"]}
    return _read_metadata(serialised | changes)


def load_agent(model: Path, tracker_store: Any, action_endpoint: ActionEndpoint) -> Agent:
    ModelMetadata.from_dict = _serving_metadata
    processor.DaskGraphRunner = _PlannedRunner
    # Rasa compiles its schema anew for each response. Ours come from typed code, and the reply is
    # validated when it is read.
    RemoteAction._validate_action_result = lambda action, result: True
    # The processor copies deeply only for the log lines that are silenced above.
    processor.copy = types.SimpleNamespace(deepcopy=lambda value: value)
    # For another of them it writes out every slot, so a long conversation would pay the most.
    processor.MessageProcessor._log_slots = lambda processor, tracker: None
    # Rasa walks all its classes of event to read each event of an action's response.
    Event.resolve_by_type = _event_class
    # The processor compares the whole domain with an empty one, to warn of intents that ours lacks.
    processor.MessageProcessor._check_for_unseen_features = lambda processor, parsed: None
    return Agent.load(model, tracker_store=tracker_store, action_endpoint=action_endpoint)
