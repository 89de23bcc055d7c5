"""The catalogue for reading: the `rules` command, and the manual's rule reference."""

import sys
from itertools import groupby

import msgspec

from kubectl_gpudoctor.catalogue import Catalogue, FixText, Rule

_AREAS = ("admission", "scheduling", "stack", "workload", "platform", "custom")
_NO_VALUES: dict[str, str] = {}


def _ordered(catalogue: Catalogue) -> list[Rule]:
    return sorted(catalogue.rules.values(), key=lambda rule: (_AREAS.index(rule.area), rule.id))


def _phrases(rule: Rule) -> list[str]:
    texts = (one.text for one in rule.signatures)
    return list(dict.fromkeys(phrase for text in texts for phrase in ([text] if isinstance(text, str) else text)))


def _where(text: FixText) -> str:
    return f" ({', '.join(text.when).replace('|', ' or ')})" if text.when else ""


def _markdown(rule: Rule) -> list[str]:
    lines = [f"### {rule.id}", "", f"**{rule.title}.** {rule.why.strip()}", ""]
    if phrases := _phrases(rule):
        lines += ["Recognised by: " + ", ".join(f"`{one}`" for one in phrases) + ".", ""]
    for text in rule.fixes:
        fix = text.fill(_NO_VALUES)
        role = "to decide" if text.decide else fix.who
        description = fix.description if "`" in fix.description else fix.description.replace("<", "&lt;")
        lines.append(f"- *{role}{_where(text)}:* {description}")
        for language, code in ((fix.language, fix.snippet), ("sh", fix.command)):
            lines += [f"  {line}".rstrip() for line in (f"```{language}", *code.splitlines(), "```")] if code else []
    return [*lines, ""]


def reference(catalogue: Catalogue) -> str:
    lines = [
        "# Rule reference",
        "",
        "Generated from `rules/` by `scripts/generate-docs`. A report shows only the fixes that apply, filled in.",
        "",
    ]
    for area, rules in groupby(_ordered(catalogue), key=lambda rule: rule.area):
        lines += [f"## {area.capitalize()}", "", *(line for rule in rules for line in _markdown(rule))]
    return "\n".join(lines)


def _text(catalogue: Catalogue, rule: Rule | None) -> None:
    from rich.console import Console

    from kubectl_gpudoctor.report.text import Page

    page = Page(Console(highlight=False), verbose=True)
    if rule is None:
        for area, rules in groupby(_ordered(catalogue), key=lambda one: one.area):
            page.block(area, page.prose(""), 0)
            for one in rules:
                page.block(f"  {one.id}", page.prose(one.title), 28)
        return
    page.block(rule.id, page.prose(rule.title), len(rule.id) + 2)
    page.line()
    page.block("Why", page.prose(rule.why))
    if phrases := _phrases(rule):
        page.block("Signs", page.prose(", ".join(f"`{one}`" for one in phrases)))
    for label, deciding in (("Decide", True), ("Fix", False)):
        texts = [one for one in rule.fixes if one.decide == deciding]
        fixes = [msgspec.structs.replace(one, text=one.text.strip() + _where(one)).fill(_NO_VALUES) for one in texts]
        if fixes:
            page.line()
            page.fixes(label, fixes)


def write(catalogue: Catalogue, rule: Rule | None, form: str) -> None:
    if form == "json":
        sys.stdout.write(
            msgspec.json.format(msgspec.json.encode(rule or _ordered(catalogue)), indent=2).decode() + "\n"
        )
    elif form == "markdown":
        sys.stdout.write("\n".join(_markdown(rule)) if rule else reference(catalogue))
    else:
        _text(catalogue, rule)
