"""The topics: each module here that has a `measure()`."""

import ast
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Topic:
    about: str
    slow: bool


def topics() -> dict[str, Topic]:
    """Read, not imported, since some of them import libraries that only they need."""
    found = {}
    for path in sorted(Path(__file__).parent.glob("*.py")):
        module = ast.parse(path.read_bytes())
        if any(isinstance(line, ast.FunctionDef) and line.name == "measure" for line in module.body):
            about = (ast.get_docstring(module) or "").partition("\n")[0]
            found[path.stem] = Topic(about, "SLOW = True" in map(ast.unparse, module.body))
    return found
