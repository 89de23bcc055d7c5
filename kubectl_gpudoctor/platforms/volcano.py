"""Volcano: a job has no pods until its queue takes its PodGroup, and the reason is in Normal events."""

import copy

from kubectl_gpudoctor.checks.case import Case, Cause, Context, Outcome
from kubectl_gpudoctor.checks.patches import compact, kubectl
from kubectl_gpudoctor.model import quantity
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.quantity import Amounts, Quantity, show
from kubectl_gpudoctor.model.report import Fix
from kubectl_gpudoctor.model.resource import Resource
from kubectl_gpudoctor.model.snapshot import Read
from kubectl_gpudoctor.model.view import NODES
from kubectl_gpudoctor.model.words import clip
from kubectl_gpudoctor.platforms.base import Platform
from kubectl_gpudoctor.platforms.gangs import gang_cause, outrank, spoken_causes, waiting_members
from kubectl_gpudoctor.scheduling.requests import accelerators

_POD_GROUP, _QUEUE = "PodGroup.scheduling.volcano.sh", "Queue.scheduling.volcano.sh"
_GROUP_NAME = "scheduling.k8s.io/group-name"


def _amounts(item: Resource, path: str) -> Amounts:
    try:
        return {
            name: quantity.amount(name, size)
            for name, size in item.get(path, dict[str, Quantity], {}).items()
            if not name.startswith(("requests.", "limits.", "count/"))
        }
    except ValueError:
        return {}


def _name(group: Resource) -> str:
    return f"{group.controller.kind.lower()}/{group.controller.name}" if group.controller else group.ref


def _never_runs(context: Context, group: Resource) -> bool:
    """It is admitted, and one of its pods is larger than any node."""
    view = context.view
    view.need(Read("Pod", group.namespace))
    pods = [
        one
        for one in view.snapshot.pods
        if one.namespace == group.namespace and one.metadata.annotations.get(_GROUP_NAME) == group.name
    ]
    largest = [(name, size) for pod in pods if not pod.spec.node_name for name, size in accelerators(pod).items()]
    return any(all(node.allocatable(name) < size for node in view.snapshot.nodes) for name, size in largest)


def _weigh_queue(context: Context, group: Resource, cause: Cause) -> Cause:
    view, name = context.view, group.text("spec.queue") or "default"
    cause.values["queue"] = name
    view.want(NODES, Read(_POD_GROUP))
    queue = view.get(_QUEUE, "", name)
    if not view.need(NODES, Read(_POD_GROUP)) or queue is None:
        return cause
    needs, capability = _amounts(group, "spec.minResources"), _amounts(queue, "spec.capability")
    for resource, size in needs.items():
        ceiling = capability.get(resource, sum(node.allocatable(resource) for node in view.snapshot.nodes))
        if size > ceiling:
            holder = f"queue `{name}` allows" if resource in capability else "the whole cluster has"
            cause.message, cause.verdict = (
                f"The job needs `{resource}` {show(resource, size)} at once, and {holder} {show(resource, ceiling)}.",
                "blocked",
            )
            return cause
    others = [
        one
        for one in view.resources(_POD_GROUP)
        if one is not group
        and one.text("status.phase") in ("Inqueue", "Running")
        and (one.text("spec.queue") or "default") == name
    ]
    for other in others[:5]:
        cause.cite(
            _name(other),
            f"{other.text('status.phase')} in the queue, for "
            + ", ".join(f"{key} {show(key, size)}" for key, size in _amounts(other, "spec.minResources").items()),
        )
    if stuck := next(
        (one for one in others[:5] if one.text("status.phase") == "Inqueue" and _never_runs(context, one)), None
    ):
        cause.message = (
            f"`{_name(stuck)}` counts against the queue although its pod fits no node, so this job is never taken in."
        )
        cause.verdict, cause.confidence = "blocked", "likely"
        cause.tags.add("specific")
        cause.fixes.append(
            Fix(
                "user",
                f"Ask the owner of `{_name(stuck)}` to withdraw it, or to split it into pods that fit a node. More quota would not help it.",
            )
        )
    elif others:
        cause.verdict = "waiting"
    elif capability and "pods" in needs and "pods" not in capability:
        cause.rule, cause.verdict, cause.confidence = "queue-misconfigured", "blocked", "likely"
        cause.message = (
            f"Queue `{name}` has room for all that it lists, but lists no `pods`; Volcano before 1.10 takes that as 0."
        )
        cause.tags.add("specific")
        patch = kubectl(
            "",
            "patch",
            "queue.scheduling.volcano.sh",
            name,
            "--type=merge",
            "-p",
            compact({"spec": {"capability": {"pods": "200"}}}),
        )
        cause.fixes.append(Fix("admin", "Add `pods` to the queue's capability, or upgrade Volcano.", patch))
    return cause


def _held(context: Context, group: Resource) -> Cause | None:
    if group.text("status.phase") not in ("Pending", ""):
        return None
    text = "\n".join(one.message for one in context.view.events(group))
    for cause in spoken_causes(context, text, group.ref):
        return _weigh_queue(context, group, cause) if cause.rule == "queue-quota" else cause
    cause = Cause(
        "queue-quota", "Volcano has not taken the job into its queue, and no event says why.", "unknown", "possible"
    )
    return _weigh_queue(context, group, cause.cite(group.ref, clip(text) or "phase Pending"))


class Volcano(Platform):
    names = ("volcano",)

    def recognises(self, case: Case) -> bool:
        return case.pod.spec.scheduler_name == "volcano"

    def prepare(self, case: Case) -> None:
        """Shares of a card are Volcano's own arithmetic."""
        if any(name.startswith("volcano.sh/vgpu-") for one in case.pod.spec.containers for name in one.resources.asked):
            case.view.caveat("Volcano's shared-GPU arithmetic", "not modelled")
            case.pod = copy.deepcopy(case.pod)
            for figures in (
                figures
                for one in case.pod.spec.containers
                for figures in (one.resources.requests, one.resources.limits)
            ):
                figures.pop("volcano.sh/vgpu-memory", None)
                figures.pop("volcano.sh/vgpu-cores", None)

    def revise(self, case: Case, outcome: Outcome) -> None:
        name, namespace = case.pod.metadata.annotations.get(_GROUP_NAME, ""), case.pod.namespace
        group = (
            case.view.get(_POD_GROUP, namespace, name) if name and case.exists and not case.pod.spec.node_name else None
        )
        if group is None:
            return
        outcome.causes = [one for one in outcome.causes if one.rule != "scheduler-missing"]
        case.view.need(Read("Pod", namespace))
        members, placed = waiting_members(case, _GROUP_NAME, name)
        held = _held(case.context, group)
        gang = gang_cause(case, members, group.get("spec.minMember", int, 1) - placed, group.ref)
        if cause := (held if held and held.confidence != "possible" else gang or held):
            outrank(outcome, [cause])

    def inspect(self, context: Context, workload: Resource, pods: list[Pod]) -> Outcome | None:
        own = workload.qualified_kind == _POD_GROUP
        ours = workload.api_version.startswith(("batch.volcano.sh/", "kubeflow.org/")) or any(
            one.template.spec.scheduler_name == "volcano" for one in workload.pod_sets
        )
        if pods or not (own or ours or context.platform == "volcano"):
            return None
        (context.view.probe if workload.api_version.startswith("kubeflow") else context.view.need)(
            Read(_POD_GROUP, workload.namespace)
        )
        groups = [
            one
            for one in context.view.resources(_POD_GROUP, workload.namespace)
            if one is workload or (one.controller and one.controller.name == workload.name)
        ]
        cause = _held(context, groups[0]) if groups else None
        return Outcome([cause], state="held by Volcano, with no pods") if cause else None

    def stuck_workloads(self, context: Context, namespace: str) -> list[Resource]:
        context.view.probe(Read(_POD_GROUP, namespace))
        return [
            one
            for one in context.view.resources(_POD_GROUP, namespace)
            if one.text("status.phase") == "Pending" and one.controller and one.controller.kind != "Pod"
        ]
