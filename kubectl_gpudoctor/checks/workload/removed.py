"""A pod that the kubelet refused, or that was taken off its node."""

import copy

from kubectl_gpudoctor.checks.case import Case, Cause, Plan, matched
from kubectl_gpudoctor.checks.containers import first_match
from kubectl_gpudoctor.checks.stack.node import node_faults
from kubectl_gpudoctor.model.accelerators import is_accelerator, vendor_of
from kubectl_gpudoctor.model.meta import condition
from kubectl_gpudoctor.model.node import Node
from kubectl_gpudoctor.model.words import age, clip
from kubectl_gpudoctor.scheduling.changes import SetRequest

# By `status.reason`, the DisruptionTarget condition's reason, or an event's.
DISRUPTIONS = {
    "PreemptionByScheduler": ("preempted", "The pod was preempted to make room for one of higher priority."),
    "Preempted": ("preempted", "The pod was preempted to make room for one of higher priority."),
    "Preempting": ("preempted", "The kubelet preempted the pod for a critical one."),
    "Evicted": ("evicted", "The pod was evicted from its node."),
    "EvictionByEvictionAPI": ("evicted", "The pod was evicted through the API, as a drain or an autoscaler does."),
    "DeletionByTaintManager": ("node-lost", "The pod was removed because its node went away or was tainted."),
    "TaintManagerEviction": ("node-lost", "The pod was removed because its node went away or was tainted."),
    "DeletionByPodGC": ("node-lost", "The pod's node no longer exists."),
    "NodeLost": ("node-lost", "The pod's node stopped responding."),
    "Terminated": ("node-lost", "The pod's node shut down."),
    "Shutdown": ("node-lost", "The pod's node shut down."),
    "NodeShutdown": ("node-lost", "The pod's node shut down."),
}
_REFUSALS = ("UnexpectedAdmissionError", "TopologyAffinityError", "NodeAffinity", "OutOf")
_SPOT_LABELS = {
    "cloud.google.com/gke-spot": "true",
    "cloud.google.com/gke-preemptible": "true",
    "karpenter.sh/capacity-type": "spot",
    "eks.amazonaws.com/capacityType": "SPOT",
    "kubernetes.azure.com/scalesetpriority": "spot",
}


def _refusal_rule(reason: str) -> str:
    if reason == "NodeAffinity":
        return "selector-mismatch"
    if reason.startswith("OutOf") and not is_accelerator(reason.removeprefix("OutOf")):
        return "too-many-pods" if reason == "OutOfpods" else "insufficient-cpu-memory"
    return "device-allocation-failed"


def refused(case: Case, node: Node | None) -> list[Cause]:
    status = case.pod.status
    if not status.reason.startswith(_REFUSALS):
        return []
    if match := first_match(case.context, ["admission"], status.message):
        cause = matched(match, "kubelet")
    else:
        cause = Cause(_refusal_rule(status.reason), f"The kubelet refused the pod ({status.reason}).")
        cause.cite("kubelet", clip(status.message))
    cause.verdict = "failed"
    cause.tags.add("refused")
    if "one-share" in cause.tags:
        cause.plans.append(Plan([SetRequest(case.main_container.name, case.resource, 1)]))
    vendor = vendor_of(case.resource)
    if node is None or vendor is None or not case.wanted:
        return [cause]
    cause.cite(
        f"node/{node.name}",
        f"now: capacity {node.capacity(case.resource)}, allocatable {node.allocatable(case.resource)}",
    )
    faults = [copy.deepcopy(one) for one in node_faults(case.context, node, vendor)[:1] if one.rule != cause.rule]
    for fault in faults:
        fault.severity = "warning"
    return [cause, *faults]


def disrupted(case: Case, node: Node | None) -> Cause | None:
    pod, view = case.pod, case.view
    target = condition(pod.status.conditions, "DisruptionTarget")
    target = target if target and target.status == "True" else None
    reason = pod.status.reason if pod.status.reason in DISRUPTIONS else target.reason if target else ""
    if reason in DISRUPTIONS and pod.status.phase != "Succeeded":
        cause = Cause(*DISRUPTIONS[reason], "failed").cite(
            case.ref, clip(pod.status.message or (target.message if target else "") or reason)
        )
    elif pod.finished:
        return None
    elif node is None and view.absent("Node", "", pod.spec.node_name):
        cause = Cause("node-lost", f"The pod's node, `{pod.spec.node_name}`, no longer exists.", "failed").cite(
            "cluster", "no such node"
        )
    elif node and (down := node.not_ready) and down.status == "Unknown":
        when = age(down.last_transition_time, view.now)
        text = f"The pod's node, `{node.name}`, stopped responding {when} ago; the pod's status is from before."
        cause = Cause("node-lost", text, "failed", "likely").cite(
            f"node/{node.name}", f"Ready=Unknown: {clip(down.message)}"
        )
    else:
        return None
    if reason == "EvictionByEvictionAPI":
        cause.tags.add("drained")
    labels = node.labels if node else pod.spec.node_selector
    if spot := next((key for key, value in _SPOT_LABELS.items() if labels.get(key) == value), None):
        cause.tags.add("spot")
        cause.cite(f"node/{pod.spec.node_name}", f"a spot machine ({spot}), which the cloud may take back at any time")
    return cause
