"""`-o json`: every field, always."""

import msgspec

from kubectl_gpudoctor.model.report import Report


def render(report: Report) -> str:
    return msgspec.json.format(msgspec.json.encode(report), indent=2).decode() + "\n"
