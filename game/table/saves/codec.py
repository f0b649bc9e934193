"""Dataclasses to JSON and back, following their annotations.

An object names its class under "@". Fields with `init=False` are scratch space and are left out.
A field that holds a dict becomes a list of pairs, since a JSON object has no order and only text for keys.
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
}


@cache
def _saved_fields(cls: type) -> dict[str, Any]:
    hints = get_type_hints(cls)
    return {field.name: hints[field.name] for field in fields(cls) if field.init}


def fields_of(value: Any, cls: type) -> dict[str, Any]:
    saved: dict[str, Any] = {TAG: cls.__name__}
    for name in _saved_fields(cls):
        held = getattr(value, name)
        saved[name] = list(held.items()) if isinstance(held, dict) else held
    return saved


def _plain(value: Any) -> Any:
    """One level of a value that JSON has no form for."""
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, Enum):
        return value.value
    return fields_of(value, type(value))


encode = json.JSONEncoder(default=_plain, separators=(",", ":"), sort_keys=True, check_circular=False).encode


@cache
def decoder(annotation: Any, without: tuple[str, ...] = ()) -> SchemaValidator:
    """Checks parsed JSON and builds the value. Fields stored elsewhere are passed in as the context."""
    return SchemaValidator(_record(annotation, without) if without else schema_of(annotation))


def schema_of(annotation: Any) -> CoreSchema:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in _SCALARS:
        return _SCALARS[annotation]
    if origin in (Union, UnionType):
        return _union(arguments)
    if origin is Literal:
        return core_schema.literal_schema(list(arguments))
    if origin is tuple:
        items = [schema_of(item) for item in arguments if item is not ...]
        return core_schema.tuple_schema(items, variadic_item_index=0 if ... in arguments else None)
    if origin is list:
        return core_schema.list_schema(schema_of(arguments[0]))
    if origin is frozenset:
        return core_schema.frozenset_schema(schema_of(arguments[0]))
    if origin is dict:
        pairs = core_schema.list_schema(core_schema.tuple_schema([schema_of(side) for side in arguments]))
        return core_schema.no_info_after_validator_function(dict, pairs)
    if origin is None and issubclass(annotation, Enum):
        return core_schema.enum_schema(annotation, list(annotation))
    return _union((annotation,))


def _union(members: tuple[Any, ...]) -> CoreSchema:
    records: dict[Any, CoreSchema] = {}
    others: list[Any] = []
    for member in members:
        if member is NoneType:
            continue
        if not (classes := set(_dataclasses(member))):
            if len(members) == 1:
                raise TypeError(f"{member} cannot be saved")
            others.append(schema_of(member))
        for cls in classes:
            records[cls.__name__] = _record(cls)
    if records:
        others.append(core_schema.tagged_union_schema(records, TAG))
    schema = core_schema.union_schema(others)
    return core_schema.nullable_schema(schema) if NoneType in members else schema


def _dataclasses(base: Any) -> Iterator[Any]:
    """A class's dataclasses: itself, and those that derive from it."""
    if get_origin(base) is None and base not in _SCALARS:
        # `slots=True` builds a second class, and the first lingers among the subclasses.
        if getattr(sys.modules[base.__module__], base.__name__, None) is base and is_dataclass(base):
            yield base
        for derived in type.__subclasses__(base):
            yield from _dataclasses(derived)


@cache
def _record(cls: type, without: tuple[str, ...] = ()) -> CoreSchema:
    hints = _saved_fields(cls)
    keys = {TAG: core_schema.typed_dict_field(core_schema.literal_schema([cls.__name__]))}
    for field in fields(cls):
        if field.init and field.name not in without:
            # A field that a later release adds has a default, so older saves still load.
            required = field.default is MISSING and field.default_factory is MISSING
            keys[field.name] = core_schema.typed_dict_field(schema_of(hints[field.name]), required=required)

    def build(values: dict[str, Any], info: core_schema.ValidationInfo[Any]) -> Any:
        del values[TAG]
        return cls(**values, **info.context) if without else cls(**values)

    checked = core_schema.typed_dict_schema(keys, extra_behavior="forbid")
    return core_schema.with_info_after_validator_function(build, checked)
