"""Reads a YAML file into dataclasses, and reports every mistake with its line and entry."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from game.table.errors import UserError

T = TypeVar("T")
Place = Sequence[str | int]

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000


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
            raise UserError(f"{path}, line {line}: this is not valid YAML ({error.problem}).") from error
        except yaml.YAMLError as error:
            raise UserError(f"{path}: this is not valid YAML ({error}).") from error
        if root is None:
            raise UserError(f"{path}: the file is empty.")
        self._root: yaml.Node = root

    def read(self, shape: type[T]) -> T:
        """The file as `shape`. Every scalar arrives as text, so a name such as No or 1873 stays one."""
        try:
            return TypeAdapter(shape).validate_python(self._plain(self._root), extra="forbid")
        except ValidationError as error:
            mistakes = [self._describe(detail["loc"], _sentence(detail)) for detail in error.errors()]
            raise UserError("\n".join(mistakes)) from error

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

    def _plain(self, node: yaml.Node) -> Any:
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item) for item in node.value]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping = {}
        for key, value in node.value:
            where = f"{self.path}, line {key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarNode):
                raise UserError(f"{where}: a key must be a plain word. Put text with braces in quotes.")
            if key.value in mapping:
                raise UserError(f"{where}: '{key.value}' appears twice.")
            mapping[key.value] = self._plain(value)
        return mapping

    def _describe(self, place: Place, message: str) -> str:
        node = self._root
        for step in place:
            if isinstance(node, yaml.MappingNode):
                node = next((value for key, value in node.value if key.value == str(step)), node)
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
        entry = " > ".join(f"item {step + 1}" if isinstance(step, int) else step for step in place)
        return f"{self.path}, line {node.start_mark.line + 1}: {entry or 'the file'}: {message}"


def _sentence(detail: Any) -> str:
    if detail["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        return "there is no such key. Check its spelling."
    message: str = detail["msg"].removeprefix("Value error, ")
    return f"{message}, not '{detail['input']}'" if isinstance(detail["input"], str) else message
