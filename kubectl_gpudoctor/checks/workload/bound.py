"""A pod with a node: refused, removed, not starting, crashed, running without its GPU, or well."""

import copy

from kubectl_gpudoctor.checks.case import Case, Cause, Outcome
from kubectl_gpudoctor.checks.containers import crashed
from kubectl_gpudoctor.checks.stack.node import node_faults
from kubectl_gpudoctor.checks.workload.crash import crash_causes
from kubectl_gpudoctor.checks.workload.cuda import (
    cuda_cause,
    foreign_vendor,
    has_device,
    hidden_by_env,
    never_allocated,
    not_requested,
)
from kubectl_gpudoctor.checks.workload.removed import disrupted, refused
from kubectl_gpudoctor.checks.workload.stack_pod import stack_causes
from kubectl_gpudoctor.checks.workload.starting import start_failure, still_starting
from kubectl_gpudoctor.model.accelerators import NVIDIA, vendor_of
from kubectl_gpudoctor.model.gpu_models import MODEL_LABELS
from kubectl_gpudoctor.model.node import Node
from kubectl_gpudoctor.model.pod import ContainerStatus, Pod
from kubectl_gpudoctor.model.roles import role
from kubectl_gpudoctor.model.words import age, clip

_RECENT_MINUTES = 10
_EVENT_MINUTES = 60


def selects_gpu_but_asks_none(pod: Pod) -> str:
    """The GPU model that a pod without a GPU insists on."""
    if (
        pod.belongs_to_node
        or role(pod)
        or any(has_device(pod, one) or one.fact("NVIDIA_VISIBLE_DEVICES") for one in pod.spec.all_containers)
    ):
        return ""
    required = [f"{key}={value}" for key, value in pod.spec.node_selector.items() if key in MODEL_LABELS]
    terms = [one for term in pod.spec.node_terms for one in term.match_expressions]
    return next(iter(required + [str(one) for one in terms if one.key in MODEL_LABELS and one.operator == "In"]), "")


def _on_dead_devices(case: Case, node: Node | None) -> Cause | None:
    """With only some unhealthy, the API does not say whose they are."""
    vendor = vendor_of(case.resource)
    if not (node and vendor and case.wanted) or case.pod.finished or node.allocatable(case.resource):
        return None
    faults = node_faults(case.context, node, vendor)[:1] if node.capacity(case.resource) else []
    return next((copy.deepcopy(one) for one in faults if one.rule == "gpus-unhealthy"), None)


def _without_its_gpu(case: Case, node: Node | None) -> Cause | None:
    pod, main = case.pod, case.main_container
    cause = never_allocated(case, node) or _on_dead_devices(case, node)
    if (
        cause is None
        and case.wanted
        and (foreign_vendor(case) or NVIDIA).noun == "GPU"
        and (hidden := hidden_by_env(main))
        and hidden.confidence == "certain"
    ):
        cause = hidden
    if cause is None and (selector := selects_gpu_but_asks_none(pod)):
        cause = not_requested(case, main, node).cite(case.ref, f"requires `{selector}`")
        cause.message, cause.confidence = (
            "The pod selects a GPU type but asks for no GPU, so it runs on a GPU node without one.",
            "likely",
        )
    if cause is None and "skim" not in case.tags:
        status = next((one for one in pod.status.container_statuses if one.name == main.name), None)
        # An earlier run's errors are over; only this run's log speaks for it.
        log = case.view.log(pod, main.name, earlier=False) if status else ""
        matches = [
            one
            for one in case.context.catalogue.match("log", log)
            if one.signature.running and not foreign_vendor(case)
        ]
        cause = cuda_cause(case, main, node, matches, "log")
        if cause and cause.rule == "gpu-not-requested":
            cause.confidence = "likely"
    if cause:
        cause.verdict = "degraded"
    return cause


def _well(case: Case) -> Outcome:
    pod = case.pod
    holds = ", ".join(f"{size} {name}" for name, size in case.wanted.items())
    outcome = Outcome(verdict="healthy", state=f"on {pod.spec.node_name}" + (f" with {holds}" if holds else ""))
    if not pod.finished and not pod.ready:
        outcome.notes.append("It runs, but its readiness probe has not passed.")
    for status in pod.status.all_containers:
        if ended := status.crash:
            when = f"{age(ended.finished_at, case.view.now)} ago ({ended.reason})"
            outcome.notes.append(f"Container `{status.name}` last crashed {when}, and has run since.")
    return outcome


def _crashing(case: Case) -> ContainerStatus | None:
    """Between two crashes a container looks well."""
    flapping = (
        one
        for one in case.pod.status.all_containers
        if one.crash and case.view.younger_than(one.crash.finished_at, _RECENT_MINUTES)
    )
    return None if case.pod.status.phase == "Succeeded" else crashed(case.pod) or next(flapping, None)


def _judge(case: Case, node: Node | None) -> Outcome:
    pod = case.pod
    if causes := refused(case, node) or stack_causes(case, node):
        return Outcome(causes)
    cause = disrupted(case, node) or start_failure(case, node)
    if cause is None and (status := _crashing(case)):
        return Outcome(crash_causes(case, node, status))
    if cause is None and pod.status.phase == "Failed":
        cause = Cause("container-crashed", "The pod failed, and we found no GPU cause.", "failed")
        cause.cite(case.ref, clip(f"{pod.status.reason} {pod.status.message}") or "phase Failed")
    if cause is None and pod.status.phase == "Pending":
        return still_starting(case)
    if cause is None and pod.status.phase not in ("Running", "Succeeded"):
        return Outcome(state=f"its phase is {pod.status.phase}")
    cause = cause or _without_its_gpu(case, node)
    return Outcome([cause]) if cause else _well(case)


def diagnose_bound(case: Case) -> Outcome:
    pod, view = case.pod, case.view
    if not pod.ready:
        view.want(view.event_read(pod))
    node: Node | None = view.get("Node", "", pod.spec.node_name) if pod.spec.node_name else None
    outcome = _judge(case, node)
    vendor = vendor_of(case.resource) or NVIDIA
    for cause in outcome.causes:
        cause.values = {"node": pod.spec.node_name, "probe": vendor.probe} | cause.values
        cause.tags.add(vendor.id)
    unexplained = outcome.overall == "unknown" or any(
        one.rule in ("node-lost", "preempted", "evicted") for one in outcome.causes
    )
    if unexplained and not case.events and not view.younger_than(pod.metadata.creation_timestamp, _EVENT_MINUTES):
        outcome.notes.append("Events last one hour, and none of this pod's are left.")
    if outcome.overall == "healthy" and case.wanted and node is None:
        outcome.notes.append("Its node could not be read, so we cannot confirm that the node has the device.")
    return outcome
