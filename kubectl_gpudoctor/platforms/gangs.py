"""What schedulers other than the default share: their word outranks ours, and they place pods in gangs."""

import msgspec

from kubectl_gpudoctor.checks.case import Case, Cause, Context, Outcome, matched
from kubectl_gpudoctor.checks.scheduling.pool import equipped
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.words import count
from kubectl_gpudoctor.scheduling.replay import replay
from kubectl_gpudoctor.scheduling.state import Cluster

_LARGEST_GANG = 256


def spoken_causes(context: Context, text: str, source: str, weak: bool = False) -> list[Cause]:
    matches = [one for one in context.catalogue.match("queue", text) if not one.rule.id.startswith("autoscaler-")]
    return [matched(one, source) for one in matches if weak or not one.signature.weak][:1]


def outrank(outcome: Outcome, causes: list[Cause]) -> None:
    """Ours stay only where no scheduler could get around them."""
    lasting = ("missing-toleration", "selector-mismatch", "invalid-affinity", "request-exceeds-node", "no-gpu-nodes")
    outcome.causes = causes + [one for one in outcome.causes if one.rule in lasting or "from-stack" in one.tags]
    outcome.notes, outcome.state = [], ""


def _placeable(case: Case, cluster: Cluster, members: list[Pod]) -> int:
    trial, placed, nodes = cluster.only(lambda pod: True), 0, equipped(case)
    for pod in members:
        homes = nodes if case.cluster.requests(pod).keys() & case.wanted else cluster.nodes
        if home := next((fit.node.name for fit in replay(pod, trial, homes) if fit.fits is not False), None):
            trial.place(Pod(pod.metadata, msgspec.structs.replace(pod.spec, node_name=home)), home)
            placed += 1
    return placed


def gang_cause(case: Case, members: list[Pod], needed: int, source: str) -> Cause | None:
    """`members` are the gang's pods that have no node; `needed` of them must start together."""
    members = sorted(members, key=lambda pod: -case.cluster.requests(pod).get(case.resource, 0))[:_LARGEST_GANG]
    if needed < 2:
        return None
    if len(members) < min(needed, _LARGEST_GANG):
        text = f"The gang needs {needed} pods to start, and only {len(members)} exist."
        return Cause("gang-incomplete", text, confidence="likely").cite(source, f"minMember {needed}")
    case.view.need_pods_on(equipped(case))
    now = _placeable(case, case.cluster, members)
    if now >= min(needed, len(members)) or not now:
        return None
    later = _placeable(case, case.cluster.later, members)
    text = f"Each pod fits alone, but the gang needs {needed} at once, and there is room for {now}."
    ending = (
        " It has room once other work has ended."
        if later >= needed
        else f" Even when other work has ended there is room for {later}."
    )
    cause = Cause("gang-incomplete", text + ending, "waiting" if later >= needed else "blocked", "likely")
    return cause.cite(source, f"minMember {needed}; {count(len(members), 'pod')} waiting")


def waiting_members(case: Case, annotation: str, group: str) -> tuple[list[Pod], int]:
    """The gang's pods without a node, and how many have one."""
    pods = [one for one in case.view.snapshot.pods if one.namespace == case.pod.namespace and not one.finished]
    gang = [one for one in pods if one.metadata.annotations.get(annotation) == group]
    waiting = [one for one in gang if not one.spec.node_name]
    return waiting, len(gang) - len(waiting)
