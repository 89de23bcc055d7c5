"""DRA device selectors, evaluated by cel-python. Imported only for a pod that has claims."""

import logging
import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any

import celpy
from celpy import celtypes

from kubectl_gpudoctor.model import quantity
from kubectl_gpudoctor.model.dra import Attribute
from kubectl_gpudoctor.model.words import clip
from kubectl_gpudoctor.scheduling.devices import Offer

logging.getLogger("celpy").setLevel(logging.CRITICAL)
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|cel\.bind\(|.""", re.DOTALL)


class Unevaluable(Exception):
    """The expression fails on this device, or uses something that we lack."""


def _ordered(*parts: Fraction | int) -> Any:
    """Quantities and versions are lists of numbers, which CEL can compare for equality by itself."""
    return celtypes.ListType([celtypes.DoubleType(float(part)) for part in parts])


def _semver(text: str) -> Any:
    found = re.fullmatch(r"(\d{1,9})\.(\d{1,9})\.(\d{1,9})(?:\+[\w.-]+)?", text)
    return _ordered(*map(int, found.groups())) if found else celpy.CELEvalError(f"version {text!r} is not modelled")  # type: ignore[attr-defined]


def _compare(left: Any, right: Any) -> int:
    ours, theirs = list(map(float, left)), list(map(float, right))
    return (ours > theirs) - (ours < theirs)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "quantity": lambda text: _ordered(quantity.parse(str(text))),
    "semver": _semver,
    "compareTo": lambda left, right: celtypes.IntType(_compare(left, right)),
    "isGreaterThan": lambda left, right: celtypes.BoolType(_compare(left, right) > 0),
    "isLessThan": lambda left, right: celtypes.BoolType(_compare(left, right) < 0),
    "asInteger": lambda value: celtypes.IntType(int(value[0])),
    "major": lambda version: celtypes.IntType(int(version[0])),
    "minor": lambda version: celtypes.IntType(int(version[1])),
    "patch": lambda version: celtypes.IntType(int(version[2])),
    "lowerAscii": lambda text: celtypes.StringType(str(text).lower()),
    "upperAscii": lambda text: celtypes.StringType(str(text).upper()),
}


def _without_bind(expression: str) -> str:
    """The library lacks `cel.bind(NAME, VALUE, BODY)`, which means `[VALUE].map(NAME, BODY)[0]`."""
    tokens = _TOKEN.findall(expression)
    while starts := [index for index, token in enumerate(tokens) if token == "cel.bind("]:
        start, depth = starts[-1], 0
        arguments = [""]
        for end in range(start + 1, len(tokens)):
            depth += (tokens[end] in ("(", "[", "{")) - (tokens[end] in (")", "]", "}"))
            if depth < 0:
                break
            if depth == 0 and tokens[end] == ",":
                arguments.append("")
            else:
                arguments[-1] += tokens[end]
        name, value, body = arguments
        tokens[start : end + 1] = [f"([{value}].map({name}, {body})[0])"]
    return "".join(tokens)


@lru_cache(maxsize=256)
def _program(expression: str) -> Any:
    environment = celpy.Environment()
    return environment.program(environment.compile(_without_bind(expression)), functions=_FUNCTIONS)


def _attribute(value: Attribute) -> Any:
    if value.version is not None:
        return _semver(value.version)
    if value.integer is not None:
        return celtypes.IntType(value.integer)
    return celtypes.StringType(value.string or "") if value.boolean is None else celtypes.BoolType(value.boolean)


def _by_domain(values: dict[str, Any], driver: str, expression: str) -> Any:
    # An unknown domain is an empty map, not an error.
    domains: dict[str, dict[Any, Any]] = {name: {} for name in re.findall(r"""\[["']([\w.-]+)["']\]""", expression)}
    for name, value in values.items():
        domain, _, key = name.rpartition("/")
        domains.setdefault(domain or driver, {})[celtypes.StringType(key)] = value
    return celtypes.MapType({celtypes.StringType(name): celtypes.MapType(held) for name, held in domains.items()})


def selects(expression: str, offer: Offer) -> bool:
    attributes = {name: _attribute(value) for name, value in offer.device.attributes.items()}
    capacity = {name: _ordered(quantity.parse(each.value)) for name, each in offer.device.capacity.items()}
    device = {
        "driver": celtypes.StringType(offer.driver),
        "attributes": _by_domain(attributes, offer.driver, expression),
        "capacity": _by_domain(capacity, offer.driver, expression),
    }
    try:
        context = {"device": celtypes.MapType({celtypes.StringType(key): value for key, value in device.items()})}
        result = _program(expression).evaluate(context)
    except Exception as error:  # The library raises many kinds for text that it cannot handle.
        why = str(error.args[0] if error.args else error).partition(" (in activation")[0]
        raise Unevaluable(clip(why)) from None
    if not isinstance(result, celtypes.BoolType):
        raise Unevaluable("it gives no boolean")
    return bool(result)
