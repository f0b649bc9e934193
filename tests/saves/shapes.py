"""Every name that a save can hold. `python -m tests.saves.shapes` pins them for today's format version."""

import json
from pathlib import Path

from game.table.saves import codec, upgrades
from game.ui.saves.kinds import KINDS

PINNED = Path(__file__).parent / "kept" / f"shapes-{upgrades.version()}.json"


def shapes():
    """For each class or enum, its fields or values, and whether a save must have each."""
    found = {}
    for kind in KINDS:
        waiting = [codec.schema_of(kind.stored), codec.schema_of(kind.action)]
        while waiting:
            node = waiting.pop()
            if isinstance(node, dict) and node.get("type") == "typed-dict":
                fields = dict(node["fields"])
                [name] = fields.pop(codec.TAG)["schema"]["expected"]
                found[f"{kind.game} {name}"] = {key: field["required"] for key, field in fields.items()}
            elif isinstance(node, dict) and node.get("type") == "enum":
                found[f"{kind.game} {node['cls'].__name__}"] = {str(m.value): False for m in node["members"]}
            waiting += node.values() if isinstance(node, dict) else node if isinstance(node, list) else []
    return found


def breaks(pinned, today):
    """What today's code would refuse in a save written with the pinned shapes."""
    gone = [f"{name}.{key}" for name in pinned for key in pinned[name] if key not in today.get(name, {})]
    gone += [name for name in pinned if name not in today]
    needed = [
        f"{name}.{key}"
        for name in pinned.keys() & today.keys()
        for key, required in today[name].items()
        if required and key not in pinned[name]
    ]
    return gone + needed


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(shape)}" for name, shape in sorted(shapes().items()))
    PINNED.write_text("{" + ",\n".join(lines) + "}\n", encoding="utf-8")
