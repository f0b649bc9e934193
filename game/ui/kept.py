"""A dataclass that is kept in a file between runs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.folders import settings_folder
from game.table.errors import UserError
from game.ui.app import App
from game.ui.dialog import Dialog
from game.ui.store import read_json, write_json

T = TypeVar("T")


@dataclass(frozen=True)
class Kept(Generic[T]):
    """`shape()` is what there is before anything has been kept."""

    name: str
    shape: type[T]

    @property
    def path(self) -> Path:
        return settings_folder() / f"{self.name}.json"

    def read(self) -> T:
        return read_json(self.path, self._parse) or self.shape()

    def write(self, value: T) -> None:
        write_json(self.path, TypeAdapter(self.shape).dump_python(value, mode="json"))

    def recall(self, app: App) -> T:
        """As `read`, but a file that cannot be used is reported, and stops nothing."""
        try:
            return self.read()
        except UserError as error:
            app.push(Dialog("Starting afresh", str(error)))
            return self.shape()

    def remember(self, app: App, value: T) -> None:
        """As `write`, but a failure is reported, and stops nothing."""
        try:
            self.write(value)
        except UserError as error:
            app.toast(str(error), "warning")

    def _parse(self, stored: dict[str, Any]) -> T:
        try:
            return TypeAdapter(self.shape).validate_python(stored, extra="forbid")
        except ValidationError as error:
            first = error.errors()[0]
            place = " > ".join(map(str, first["loc"]))
            cause = first["msg"].removeprefix("Value error, ")
            raise ValueError(f'at "{place}", {cause[0].lower()}{cause[1:]}') from error
