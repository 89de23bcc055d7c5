"""Who owns a pod, and how to name the pods that are in the way."""

from collections.abc import Iterable

from kubectl_gpudoctor.model.meta import Object
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.report import Evidence, Holder
from kubectl_gpudoctor.model.resource import Resource
from kubectl_gpudoctor.model.view import View
from kubectl_gpudoctor.model.words import age, count

_DEEPEST = 6
_HOLDERS_SHOWN = 5


def owners_of(view: View, item: Object, read: bool = True) -> list[Resource]:
    chain: list[Resource] = []
    while (reference := item.controller) and reference.kind != "Node" and len(chain) < _DEEPEST:
        lookup = view.get if read else view.find
        owner = lookup(reference.qualified_kind, item.namespace, reference.name)
        if not isinstance(owner, Resource):
            break
        chain.append(owner)
        item = owner
    return chain


def owner_label(pod: Pod) -> str:
    """The workload behind a pod, from the pod alone."""
    owner = pod.controller
    if owner is None or owner.kind == "Node":
        return f"pod/{pod.name}"
    revision = pod.labels.get("pod-template-hash")
    if owner.kind == "ReplicaSet" and revision and owner.name.endswith(f"-{revision}"):
        return f"deployment/{owner.name.removesuffix(f'-{revision}')}"
    return f"{owner.kind.lower()}/{owner.name}"


def lifetime(pod: Pod) -> str:
    if pod.belongs_to_node:
        return "never frees up"
    if pod.metadata.deletion_timestamp:
        return "terminating"
    if pod.stuck_in:
        return f"stuck in {pod.stuck_in}"
    return "ends by itself" if pod.ends_by_itself else "does not end by itself"


def cite_holders(view: View, holders: Iterable[tuple[Pod, str]]) -> list[Evidence]:
    """Each holder with what it holds, its owner and its age."""
    evidence = []
    for pod, holds in holders:
        owner = f"{owner_label(pod)}, " if pod.controller else ""
        held = age(pod.metadata.creation_timestamp, view.now)
        evidence.append(
            Evidence(f"pod/{pod.name}", f"{holds} for {held} ({owner}namespace {pod.namespace}); {lifetime(pod)}")
        )
    hidden = len(evidence) - _HOLDERS_SHOWN
    rest = [Evidence("others", f"at least {count(hidden, 'more holder')}")] if hidden > 0 else []
    return evidence[:_HOLDERS_SHOWN] + rest


def holder_of(view: View, pod: Pod, devices: float) -> Holder:
    since = age(pod.metadata.creation_timestamp, view.now)
    return Holder(pod.namespace, pod.name, owner_label(pod), devices, since, pod.ends_by_itself)
