"""Checks recorded messages against the protocol's own description, metaModel.json."""

import functools
import json
import re
import shlex

import pytest
from support import ROOT, SPELLWRIGHT

PATH = ROOT.parent / "shared/data/lsp/metaModel.json"

requires_meta_model = pytest.mark.skipif(not PATH.exists(), reason=f"{PATH} is absent")

BASE_TYPES = {
    "string": lambda value: isinstance(value, str),
    "boolean": lambda value: isinstance(value, bool),
    "null": lambda value: value is None,
    "integer": lambda value: type(value) is int and -(2**31) <= value < 2**31,
    "uinteger": lambda value: type(value) is int and 0 <= value < 2**31,
    "decimal": lambda value: type(value) in (int, float),
    "URI": lambda value: isinstance(value, str) and re.fullmatch(r"[\w+.-]+:\S*", value),
}
BASE_TYPES["DocumentUri"] = BASE_TYPES["URI"]


@functools.cache
def table(section, key="name"):
    return {entry[key]: entry for entry in json.loads(PATH.read_text())[section]}


def properties(structure):
    parents = structure.get("extends", []) + structure.get("mixins", [])
    inherited = [properties(table("structures")[parent["name"]]) for parent in parents]
    own = {entry["name"]: entry for entry in structure["properties"]}
    return functools.reduce(dict.__or__, [*inherited, own])


def object_faults(value, structure, where):
    if not isinstance(value, dict):
        return [f"{where} is not an object"]
    known = properties(structure)
    found = [f"{where}.{name} is unknown" for name in value if name not in known]
    for name, entry in known.items():
        if name in value:
            found += faults(value[name], entry["type"], f"{where}.{name}")
        elif not entry.get("optional"):
            found.append(f"{where}.{name} is missing")
    return found


def faults(value, shape, where):
    """Stricter than the protocol: a property that it does not define is a fault."""
    name = shape.get("name")
    match shape["kind"]:
        case "base":
            fits = BASE_TYPES[name](value)
        case "stringLiteral":
            fits = value == shape["value"]
        case "literal":
            return object_faults(value, shape["value"], where)
        case "or":
            return min((faults(value, item, where) for item in shape["items"]), key=len)
        case "array" if isinstance(value, list):
            return [f for item in value for f in faults(item, shape["element"], f"{where}[]")]
        case "map" if isinstance(value, dict):
            return [f for key in value for f in faults(value[key], shape["value"], f"{where}.*")]
        case "reference" if name in table("structures"):
            return object_faults(value, table("structures")[name], where)
        case "reference" if name in table("typeAliases"):
            return faults(value, table("typeAliases")[name]["type"], where)
        case "reference":
            enumeration = table("enumerations")[name]
            if enumeration.get("supportsCustomValues"):
                return faults(value, enumeration["type"], where)
            fits = value in [member["value"] for member in enumeration["values"]]
        case _:
            fits = False
    return [] if fits else [f"{where} is {value!r}, not {name or shape['kind']}"]


def recorder(user):
    """A program that runs the server, and keeps what goes in and out."""
    folder = user.home / "recording"
    folder.mkdir()
    log, server = shlex.quote(str(folder)), shlex.quote(str(SPELLWRIGHT))
    # The first tee outlives the server, so it must hold none of the client's other pipes.
    heard = f"<(exec tee {log}/$$.client 2>/dev/null)"
    script = f'#!/bin/bash\n{server} "$@" < {heard} | tee {log}/$$.server\n'
    path = user.write(user.home / "recorder", script)
    path.chmod(0o755)
    return path


def messages(path):
    data = path.read_bytes()
    while header := re.match(rb"(?i)Content-Length: (\d+)\r\n(?:.+\r\n)*\r\n", data):
        end = header.end() + int(header[1])
        if end > len(data):
            return
        yield json.loads(data[header.end() : end])
        data = data[end:]
    assert not data, f"not a message: {data[:80]!r}"


def check_session(user, sides=("client", "server")):
    """Checks what those sides said to each other, and returns the methods that it saw."""
    definitions = table("requests", "method") | table("notifications", "method")
    found, seen = [], set()
    for side in sides:
        other = "server" if side == "client" else "client"
        for path in (user.home / "recording").glob(f"*.{side}"):
            said = list(messages(path))
            heard = messages(path.with_suffix(f".{other}"))
            asked = {m["id"]: m["method"] for m in heard if "id" in m and "method" in m}
            for message in said:
                assert message["jsonrpc"] == "2.0"
                method = message.get("method") or asked[message["id"]]
                part = "params" if "method" in message else "result"
                seen.add(method)
                if method.startswith("spellwright/") or "error" in message:
                    continue
                if shape := definitions[method].get(part):
                    found += faults(message[part], shape, f"{side}'s {method} {part}")
    assert sorted(set(found)) == []
    return seen
