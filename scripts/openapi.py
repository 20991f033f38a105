"""Writes docs/openapi.json from the schemas that parse the commands: `python scripts/openapi.py`."""

import inspect
import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from larp.play import feeds  # noqa: F401  Commands and views are known by being defined.
from larp.play.answer import Answer
from larp.play.messages import Envelope
from larp.play.view import View
from larp.rules.command import Command
from larp.rules.core.actor import Roles
from larp.rules.core.schema import schema_for

FILE = Path(__file__).resolve().parent.parent / "docs" / "openapi.json"


def _about(thing: Any, who: Roles) -> str:
    written = inspect.cleandoc(thing.__doc__ or "")
    if written.startswith(f"{thing.__name__}("):  # A dataclass with no docstring is given its signature.
        written = ""
    return f"{written} For: {', '.join(sorted(who))}.".strip()


def _json(schema: object, description: str) -> dict[str, object]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _add_commands(spec: APISpec, plugin: MarshmallowPlugin) -> dict[str, object]:
    converter: Any = plugin.converter
    envelope = converter.schema2jsonschema(schema_for(Envelope))["properties"]
    names = sorted(name for name, shape in Command.KNOWN.items() if shape.on_the_wire)
    for name in names:
        shape: Any = Command.KNOWN[name]
        schema = converter.schema2jsonschema(schema_for(shape))
        schema["properties"] = envelope | {"do": {"const": name}} | schema["properties"]
        schema["required"] = ["do", *schema.get("required", ())]
        spec.components.schema(name, schema | {"description": _about(shape, shape.who)})
    return {"oneOf": [{"$ref": f"#/components/schemas/{name}"} for name in names]}


def specification() -> dict[str, Any]:
    plugin = MarshmallowPlugin()
    spec = APISpec("larp", version("larp"), "3.1.0", plugins=[plugin], security=[{"token": []}])
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    spec.components.schema("Answer", schema=schema_for(Answer))
    answer = {"$ref": "#/components/schemas/Answer"}
    refused = _json(answer, "Refused. Nothing was changed.")
    give = {
        "summary": "Give a command",
        "requestBody": _json(_add_commands(spec, plugin), "One command.") | {"required": True},
        "responses": {"200": _json(answer, "Accepted and stored."), "default": refused},
    }
    views = "\n".join(
        f"- `{name}`: {' '.join(_about(view.build, view.who).split())}"
        for name, view in sorted(View.KNOWN.items())
    )
    topic = {"name": "topic", "in": "path", "required": True, "schema": {"type": "string"}}
    read = {
        "summary": "Read a view",
        "description": f"A topic is a view's name and, for some, a slash and an id.\n\n{views}",
        "parameters": [topic],
        "responses": {"200": _json({"type": "object"}, "The view."), "default": refused},
    }
    spec.path("/api/commands", operations={"post": give})
    spec.path("/api/views/{topic}", operations={"get": read})
    return spec.to_dict()


if __name__ == "__main__":
    FILE.write_text(json.dumps(specification(), indent=1, default=int) + "\n", encoding="utf-8")
