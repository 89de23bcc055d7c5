"""Causes into findings with worded fixes, and judged pods into diagnoses."""

from collections.abc import Iterable

from kubectl_gpudoctor.checks.case import Case, Cause, Context, Outcome, Plan, worst
from kubectl_gpudoctor.checks.containers import state_of
from kubectl_gpudoctor.checks.patches import word_plan
from kubectl_gpudoctor.checks.scheduling.reasons import node_verdict
from kubectl_gpudoctor.engine.judge import Judged
from kubectl_gpudoctor.model.report import WORST_FIRST, Diagnosis, Finding, Fix, Ref, Verdict
from kubectl_gpudoctor.model.roles import node_environment
from kubectl_gpudoctor.model.words import age, count, sentence
from kubectl_gpudoctor.platforms import platforms_of

OUTLOOK: dict[Verdict, str] = {
    "blocked": "Waiting will not help.",
    "waiting": "This should clear by itself.",
    "failed": "",
    "degraded": "",
    "healthy": "",
    "unknown": "The evidence cannot decide.",
}


def _word(case: Case, cause: Cause, plan: Plan) -> list[Fix]:
    for platform in reversed(platforms_of(case)):
        if (fixes := platform.word(case, cause, plan)) is not None:
            return fixes
    return word_plan(case, plan)


def _precedence(fix: Fix) -> tuple[bool, bool, bool]:
    return fix.purpose == "decide", not fix.checked, not fix.description.startswith("Wait")


def _k3d_values(context: Context, name: str) -> dict[str, str]:
    node = context.view.find("Node", "", name)
    if node is None or "k3d" not in node_environment(node):
        return {"cluster": "gpu", "k3s_tag": "v1.32.4-k3s1"}
    cluster = name.removeprefix("k3d-").rsplit("-", 2)[0] if name.startswith("k3d-") else ""
    version = node.status.node_info.kubelet_version
    return {"cluster": cluster, "k3s_tag": version.replace("+", "-") if "+k3s" in version else "v1.32.4-k3s1"}


def finding(context: Context, cause: Cause, case: Case | None = None) -> Finding:
    node = context.view.find("Node", "", cause.values.get("node", ""))
    tags = {*cause.tags, *context.environment(node), cause.verdict, cause.confidence}
    values = _k3d_values(context, cause.values.get("node", ""))
    fixes = []
    if case:
        tags |= case.tags | ({"pod"} if case.exists else set())
        values |= {
            "namespace": case.pod.namespace,
            "pod": case.pod.name if case.exists else "",
            "resource": case.resource,
        }
        fixes = [fix for plan in cause.plans for fix in _word(case, cause, plan)]
    tags |= {"planned"} if fixes else set()
    values |= {name: value for name, value in cause.values.items() if value}
    written = [text.fill(values) for text in context.catalogue[cause.rule].fixes if text.applies(tags)]
    if "mended" in tags:
        written = [Fix("user", "Wait: the controller tries again, at the latest after about 17 minutes.")]
    if cause.verdict == "waiting" and cause.severity != "error":
        after = Fix("user", "Then wait: this part clears by itself.")
        written = [after if fix.description.startswith("Wait") else fix for fix in written]
    fixes = sorted(fixes + cause.fixes + written, key=_precedence)
    unique = list({(fix.description, fix.command, fix.snippet): fix for fix in fixes}.values())
    return Finding(
        cause.rule, cause.severity, cause.confidence, cause.message, list(dict.fromkeys(cause.evidence)), unique
    )


def summarise(lead: str, outcome: Outcome) -> str:
    outdated = outcome.verdict not in ("unknown", outcome.overall) and outcome.state.startswith(("fits", "on "))
    state = ": ".join(filter(None, (lead, "" if outdated else outcome.state)))
    return " ".join(filter(None, (sentence(state) if state else "", OUTLOOK[outcome.overall])))


def _headline(context: Context, findings: list[Finding]) -> str:
    return sentence(context.catalogue[findings[0].rule].title) if findings else ""


def _status(case: Case, verdict: Verdict) -> str:
    pod = case.pod
    if not case.exists:
        return "it would not start now" if "unsubmitted" in case.tags and verdict in ("blocked", "waiting") else ""
    if not pod.spec.node_name and not pod.finished:
        return f"Pending for {age(pod.metadata.creation_timestamp, case.view.now)}"
    return pod.status.reason or state_of(pod)


def diagnosis_of(target: Ref, judged: Iterable[Judged], lead: str = "") -> Diagnosis:
    """One diagnosis for pods that belong together. A cause that several share is given once."""
    ordered = sorted(
        judged, key=lambda one: (WORST_FIRST.index(one.outcome.overall), not one.outcome.causes, -len(one.pods))
    )
    first = ordered[0]
    verdict = worst(one.outcome.overall for one in ordered)
    total = sum(len(one.pods) for one in ordered)
    explained = [one for one in ordered if one.outcome.causes] or ordered  # Not those that are merely starting.
    troubled = [pod for one in explained if one.outcome.overall != "healthy" for pod in one.pods]
    status = _status(first.case, verdict)
    if total > 1 and status:
        alike = sum(len(one.pods) for one in explained if one.outcome.overall == verdict)
        alike = alike or len(first.pods)
        status = f"{count(total, 'pod')} {status}" if alike == total else f"{alike} of {total} pods {status}"
    outcome = (
        Outcome(first.outcome.causes, first.outcome.verdict) if total > 1 and verdict == "healthy" else first.outcome
    )
    diagnosis = Diagnosis(target, verdict, summarise(", ".join(filter(None, (lead, status))), outcome))
    seen = set()
    for one in ordered:
        for cause in one.outcome.causes:
            node = one.case.pod.spec.node_name
            key = cause.rule, cause.message.replace(f"`{node}`", "") if node else cause.message
            if key not in seen:
                seen.add(key)
                diagnosis.findings.append(finding(one.case.context, cause, one.case))
    diagnosis.summary = diagnosis.summary or _headline(first.case.context, diagnosis.findings)
    diagnosis.nodes = [node_verdict(fit) for fit in first.outcome.fits]
    diagnosis.notes = list(dict.fromkeys(note for one in ordered[:3] for note in one.outcome.notes))
    if total > 1:
        diagnosis.affected = [Ref("Pod", pod.namespace, pod.name) for pod in sorted(troubled, key=lambda pod: pod.key)]
    return diagnosis


def plain_diagnosis(context: Context, target: Ref, outcome: Outcome, lead: str = "") -> Diagnosis:
    """For an outcome that no pod stands behind."""
    findings = [finding(context, cause) for cause in outcome.causes]
    summary = summarise(lead, outcome) or _headline(context, findings)
    return Diagnosis(target, outcome.overall, summary, findings, notes=outcome.notes)


def _identity(found: Finding) -> tuple[object, ...]:
    """Crashes with no known cause are alike only if they end alike."""
    return found.rule, found.message, *found.evidence[: found.rule == "container-crashed"]


def merge_alike(diagnoses: list[Diagnosis]) -> list[Diagnosis]:
    """Workloads with the same causes share the first one's diagnosis; the worst and the widest come first."""
    merged: dict[object, Diagnosis] = {}
    for one in diagnoses:
        key = (one.verdict, *map(_identity, one.findings)) if one.findings else id(one)
        first = merged.setdefault(key, one)
        if first is not one:
            note = f"The others that are affected have the same cause; the commands below name `{first.target}`."
            first.notes += [note] if note not in first.notes else []
            first.affected = (first.affected or [first.target]) + (one.affected or [one.target])
    return sorted(merged.values(), key=lambda one: (WORST_FIRST.index(one.verdict), -len(one.affected)))
