"""The JSON Schema of `-o json`."""

from typing import Any

import msgspec

from kubectl_gpudoctor.model.report import Report


def schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Report)}
