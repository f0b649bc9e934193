"""Dataclasses to JSON and back, following their annotations.

An object names its class under "@". Fields with `init=False` are scratch space and are left out.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic_core import CoreSchema, SchemaValidator, core_schema

TAG = "@"

_SCALARS: dict[Any, CoreSchema] = {
    bool: core_schema.bool_schema(strict=True),
    int: core_schema.int_schema(strict=True),
    float: core_schema.float_schema(strict=True),
    str: core_schema.str_schema(strict=True),
    NoneType: core_schema.none_schema(),
}


@cache
def _saved_fields(cls: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(cls) if field.init)


def plain(value: Any) -> Any:
    """One level of a value that JSON has no form for."""
    if isinstance(value, frozenset | set):
        return sorted(value)
    if isinstance(value, Enum):
        return value.value
    cls: type = type(value)
    return {TAG: cls.__name__} | {name: getattr(value, name) for name in _saved_fields(cls)}


encode = json.JSONEncoder(default=plain, separators=(",", ":"), check_circular=False).encode


def decoder(annotation: Any, shared: str | None = None) -> SchemaValidator:
    """Checks parsed JSON and builds the value. A dataclass's `shared` field comes from the context."""
    return SchemaValidator(_record(annotation, shared) if shared else _schema(annotation))


def _schema(annotation: Any) -> CoreSchema:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in _SCALARS:
        return _SCALARS[annotation]
    if origin in (Union, UnionType):
        return _union(arguments)
    if origin is Literal:
        return core_schema.literal_schema(list(arguments))
    if origin is tuple:
        items = [_schema(item) for item in arguments if item is not ...]
        return core_schema.tuple_schema(items, variadic_item_index=0 if ... in arguments else None)
    if origin is list:
        return core_schema.list_schema(_schema(arguments[0]))
    if origin is frozenset:
        return core_schema.frozenset_schema(_schema(arguments[0]))
    if origin is set:
        return core_schema.set_schema(_schema(arguments[0]))
    if origin is dict:
        # JSON writes a number as text where it is a key.
        keys = core_schema.int_schema() if arguments[0] is int else _schema(arguments[0])
        return core_schema.dict_schema(keys, _schema(arguments[1]))
    if origin is None and issubclass(annotation, Enum):
        return core_schema.enum_schema(annotation, list(annotation))
    return _union((annotation,))


def _union(members: tuple[Any, ...]) -> CoreSchema:
    records: dict[Any, CoreSchema] = {}
    others: list[Any] = []
    for member in members:
        if not (classes := set(_dataclasses(member))):
            if len(members) == 1:
                raise TypeError(f"{member} cannot be saved")
            others.append(_schema(member))
        for cls in classes:
            records[cls.__name__] = _record(cls)
    if records:
        others.append(core_schema.tagged_union_schema(records, TAG))
    return core_schema.union_schema(others)


def _dataclasses(base: Any) -> Iterator[Any]:
    """A class's dataclasses: itself, and those that derive from it."""
    if get_origin(base) is None and base not in _SCALARS:
        # `slots=True` builds a second class, and the first lingers among the subclasses.
        if is_dataclass(base) and getattr(sys.modules[base.__module__], base.__name__, None) is base:
            yield base
        for derived in type.__subclasses__(base):
            yield from _dataclasses(derived)


@cache
def _record(cls: type, shared: str | None = None) -> CoreSchema:
    hints = get_type_hints(cls)
    keys = {TAG: core_schema.typed_dict_field(core_schema.literal_schema([cls.__name__]))}
    for field in fields(cls):
        if field.init and field.name != shared:
            # A field that a later release adds has a default, so older saves still load.
            required = field.default is MISSING and field.default_factory is MISSING
            keys[field.name] = core_schema.typed_dict_field(_schema(hints[field.name]), required=required)

    def build(values: dict[str, Any], info: core_schema.ValidationInfo[Any]) -> Any:
        del values[TAG]
        if shared:
            values[shared] = info.context
        return cls(**values)

    checked = core_schema.typed_dict_schema(keys, extra_behavior="forbid")
    return core_schema.with_info_after_validator_function(build, checked)
