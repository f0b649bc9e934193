"""Reads a YAML file into dataclasses, and reports every mistake with its line and entry."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import yaml
from pydantic import TypeAdapter, ValidationError

from game.table.errors import UserError
from game.table.words import fold

T = TypeVar("T")
Place = Sequence[str | int]

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000
MAX_MISTAKES = 20

_A_LIST = "this should be a list, such as [one, two]"
_KEYS = "this should be 'key: value' lines, indented alike, with a space after each colon"
_PLAINER = {
    "missing": "this key is missing",
    "string_type": "this should be text. Put it in quotes if it holds a colon or brackets",
    "int_parsing": "this should be a whole number",
    "bool_parsing": "this should be true or false",
    "list_type": _A_LIST,
    "tuple_type": _A_LIST,
    "dict_type": _KEYS,
    "dataclass_type": _KEYS,
}


class DataFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            if path.stat().st_size > MAX_BYTES:
                raise UserError(f"{path}: a data file may hold at most {MAX_BYTES:,} bytes.")
            text = path.read_text(encoding="utf-8-sig")
            self._check_size(text)
            root = yaml.compose(text, yaml.CSafeLoader)
        except OSError as error:
            raise UserError(f"{path}: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            raise UserError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = "Indent with spaces, and put text that holds a colon in quotes."
            raise UserError(
                f"{path}, line {line}: this is not valid YAML ({error.problem}). {hint}"
            ) from error
        except yaml.YAMLError as error:
            raise UserError(f"{path}: this is not valid YAML ({error}).") from error
        if root is None:
            raise UserError(f"{path}: the file is empty.")
        self._root: yaml.Node = root

    def read(self, shape: type[T]) -> T:
        """The file as `shape`. Every scalar arrives as text, so a name such as No or 1873 stays one."""
        mistakes: list[tuple[Place, str]] = []
        plain = self._plain(self._root, shape, (), mistakes)
        try:
            value = TypeAdapter(shape).validate_python(plain, extra="forbid")
        except ValidationError as error:
            mistakes += [(detail["loc"], _sentence(detail)) for detail in error.errors()]
        if not mistakes:
            return value
        lines = [self._describe(*mistake) for mistake in mistakes[:MAX_MISTAKES]]
        more = [f"And {len(mistakes) - len(lines):,} more."] if len(mistakes) > len(lines) else []
        raise UserError("\n".join(lines + more))

    def mistake(self, place: Place, message: str) -> UserError:
        """An error about one entry, for checks that span entries or files."""
        return UserError(self._describe(place, message))

    def _check_size(self, text: str) -> None:
        depth = 0
        for count, event in enumerate(yaml.parse(text, yaml.CSafeLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            where = f"{self.path}, line {event.start_mark.line + 1 if event.start_mark else 1}"
            if isinstance(event, yaml.AliasEvent):
                raise UserError(f"{where}: aliases (*name) are not read. Write the value out.")
            if depth > MAX_DEPTH or count > MAX_VALUES:
                raise UserError(f"{where}: the limit is {MAX_DEPTH} levels and {MAX_VALUES:,} values.")

    def _plain(self, node: yaml.Node, shape: Any, place: Place, mistakes: list[tuple[Place, str]]) -> Any:
        """Lists, dicts and text. `shape` says which keys are allowed, and how they are spelt."""
        origin, parts = get_origin(shape), get_args(shape)
        if isinstance(node, yaml.SequenceNode):
            alike = origin is list or Ellipsis in parts
            items = enumerate(node.value)
            return [
                self._plain(item, parts[0] if alike else None, (*place, at), mistakes) for at, item in items
            ]
        if not isinstance(node, yaml.MappingNode):
            return origin() if origin in (list, tuple, dict) and not node.value else node.value
        known, mapping, seen = _keys_of(shape), {}, set()
        for key, value in node.value:
            where = f"{self.path}, line {key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarNode):
                raise UserError(f"{where}: a key must be a plain word. Put text with braces in quotes.")
            if (name := fold(key.value)) in seen:
                raise UserError(f"{where}: '{key.value}' appears twice.")
            seen.add(name)
            if not known:
                inner = parts[1] if origin is dict else None
                mapping[key.value] = self._plain(value, inner, (*place, key.value), mistakes)
            elif name in known:
                mapping[name] = self._plain(value, known[name], (*place, name), mistakes)
            else:
                close = get_close_matches(name, known, 1) if len(mistakes) < MAX_MISTAKES else []
                hint = f"Did you mean '{close[0]}'? " if close else ""
                mistakes.append(((*place, key.value), f"no such key. {hint}The keys are: {', '.join(known)}"))
        return mapping

    def _describe(self, place: Place, message: str) -> str:
        node = marked = self._root
        place = [step for step in place if step != "[key]"]
        for step in place:
            if isinstance(node, yaml.MappingNode):
                pairs = (pair for pair in node.value if fold(pair[0].value) == fold(str(step)))
                marked, node = next(pairs, (marked, node))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = marked = node.value[step]
        entry = " > ".join(f"item {step + 1}" if isinstance(step, int) else step for step in place)
        return f"{self.path}, line {marked.start_mark.line + 1}: {entry or 'the file'}: {message}"


@cache
def _keys_of(shape: Any) -> dict[str, Any]:
    """The type of each field of a dataclass. Anything else has no fixed keys."""
    if not is_dataclass(shape):
        return {}
    hints = get_type_hints(shape)
    return {field.name: hints[field.name] for field in fields(shape)}


def _sentence(detail: Any) -> str:
    message: str = _PLAINER.get(detail["type"]) or detail["msg"].removeprefix("Value error, ")
    message = message.replace("Input should", "this should")
    return f"{message}, not '{detail['input']}'" if isinstance(detail["input"], str) else message
