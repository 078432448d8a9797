"""Print the protocol as a JSON schema, from which build.mjs writes src/protocol.ts."""

from __future__ import annotations

import json
from typing import Any, get_args

import msgspec

from lucie_widget.app.protocol import messages, views
from lucie_widget.app.protocol.controls import Control
from lucie_widget.app.protocol.parsing import KINDS
from lucie_widget.formats.pictures.frames import Page
from lucie_widget.simulation.tree_view import TreeView
from lucie_widget.web.worker import protocol as site


def message_schema(name: str, kind: type[messages.Message]) -> dict[str, Any]:
    _, definitions = msgspec.json.schema_components([kind])
    schema = definitions[kind.__name__]
    fields = {"type": {"const": name}, **schema["properties"]}
    return {"type": "object", "properties": fields, "required": ["type", *schema["required"]]}


def main() -> None:
    whole = [views.Menus, views.Delivery, views.File, Page, TreeView, messages.Stamp]
    whole += [site.Settings, site.Report]
    screens, orders = get_args(views.View), get_args(site.Order)
    references, definitions = msgspec.json.schema_components([*screens, *orders, *whole])
    definitions |= {
        "View": {"anyOf": references[: len(screens)]},
        "Order": {"anyOf": references[len(screens) :][: len(orders)]},
        "Message": {"anyOf": [message_schema(*pair) for pair in KINDS.items()]},
        "ControlName": msgspec.json.schema(Control),
    }
    everything = [{"$ref": f"#/$defs/{name}"} for name in definitions]
    print(json.dumps({"anyOf": everything, "$defs": definitions}))


if __name__ == "__main__":
    main()
