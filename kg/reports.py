"""What the command line tells an operator about an import, and about the graph."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from kg.facts import Source
from kg.merge import Merged, merge
from kg.tally import Tally


def describe_import(source: Source, read: Tally, merged: Merged, *, replaces: bool) -> str:
    vetted = merged.tallies[source.name]
    used = Counter(fact.relation for fact, by in merged.facts if by is source)
    is_all_used = used.total() >= len(source.facts)
    rest = "" if is_all_used else "; the rest yield to a better source, or wait as listed below"
    lines = [
        f"{'Replaced' if replaces else 'Imported'} {source.name} ({source.kind}), "
        f"shown to patients as {source.title}.",
        f"Kept {len(source.facts):,} facts, of which {used.total():,} are in use{rest}.",
        *_counted(used),
    ]
    if source.withdrawn:
        lines.append(f"Withdrawals and corrections: {len(source.withdrawn):,}")
    for heading, tally in (("Dropped:", read), ("Kept, but not in use:", vetted)):
        if tally.dropped:
            reasons = {f"{why}, e.g. {tally.examples[why]}": n for why, n in tally.dropped.items()}
            lines += [heading, *_counted(reasons)]
    return "\n".join([*lines, *(f"Note: {note}" for note in (*read.notes, *vetted.notes))])


def graph_stats(sources: list[Source]) -> dict[str, Any]:
    merged = merge(sources)
    used = Counter(source.name for _, source in merged.facts)
    return {
        "names": Counter(node.type for node in merged.names),
        "entries": Counter(n.type for n, name in merged.names.items() if name.profile is not None),
        "aliases": sum(len(name.aliases) for name in merged.names.values()),
        "facts": Counter(fact.relation for fact, _ in merged.facts),
        "sources": [
            {
                "name": source.name,
                "kind": source.kind,
                "title": source.title,
                "facts": len(source.facts),
                "in_use": used[source.name],
                "withdrawn": len(source.withdrawn),
            }
            for source in sources
        ],
    }


def describe_stats(stats: dict[str, Any]) -> str:
    sources = {f"{s['name']} ({s['kind']}): {s['title']}": s["in_use"] for s in stats["sources"]}
    sections = {
        f"Names, with {stats['aliases']:,} aliases:": stats["names"],
        "Names with an entry in the starter graph:": stats["entries"],
        "Facts by relation:": stats["facts"],
        "Facts by source:": sources,
    }
    return "\n".join(line for title, rows in sections.items() for line in (title, *_counted(rows)))


def _counted(counts: Mapping[str, int]) -> list[str]:
    return [f"{count:>10,}  {label}" for label, count in Counter(counts).most_common()]
