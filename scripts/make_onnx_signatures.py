#!/usr/bin/env python3
"""Lists the operands and attributes of each ONNX operator in signatures.tsv. It needs onnx."""

from pathlib import Path
from typing import Any

import onnx


def attribute_text(attribute: Any) -> str:
    text = f"{attribute.name}:{int(attribute.type)}"
    if not attribute.default_value.name:
        return text
    default = onnx.helper.get_attribute_value(attribute.default_value)
    items = default if isinstance(default, list) else [default]
    return (
        text + "=" + ",".join(item.decode() if isinstance(item, bytes) else f"{item:.7g}" for item in items)
    )


def main() -> None:
    lines = [
        "# Made by scripts/make_onnx_operators.py: domain, operator, first opset, inputs, outputs, "
        "attributes as NAME:KIND[=DEFAULT]"
    ]
    last: list[str] = []
    schemas = onnx.defs.get_all_schemas_with_history()
    for schema in sorted(schemas, key=lambda each: (each.domain, each.name, each.since_version)):
        row = [
            schema.domain,
            schema.name,
            " ".join(operand.name.replace(" ", "_") for operand in schema.inputs),
            " ".join(operand.name.replace(" ", "_") for operand in schema.outputs),
            " ".join(attribute_text(attribute) for _, attribute in sorted(schema.attributes.items())),
        ]
        if row != last and "preview" not in schema.domain:
            lines.append("\t".join([*row[:2], str(schema.since_version), *row[2:]]))
        last = row
    (Path(__file__).parents[1] / "io/formats/onnx/signatures.tsv").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
