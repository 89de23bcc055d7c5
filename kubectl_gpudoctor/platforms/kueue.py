"""Kueue: a job stays suspended, with no pods, until its queue admits it."""

from typing import Any

from kubectl_gpudoctor.checks.case import Case, Cause, Context, Outcome
from kubectl_gpudoctor.checks.owners import owners_of
from kubectl_gpudoctor.model.meta import Object
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.resource import Resource
from kubectl_gpudoctor.model.snapshot import Read
from kubectl_gpudoctor.model.words import age, clip, count, listed
from kubectl_gpudoctor.platforms.base import Platform
from kubectl_gpudoctor.platforms.gangs import spoken_causes
from kubectl_gpudoctor.scheduling.requests import accelerators

WORKLOAD, _LOCAL_QUEUE, _CLUSTER_QUEUE = (
    f"{kind}.kueue.x-k8s.io" for kind in ("Workload", "LocalQueue", "ClusterQueue")
)
QUEUE_LABEL = "kueue.x-k8s.io/queue-name"
_HOLDERS_EXAMINED = 6
_NEVER_ENDING = ("Deployment", "ReplicaSet", "StatefulSet", "RayCluster", "RayService", "Notebook")


def workload_of(context: Context, item: Object) -> Resource | None:
    context.view.need(Read(WORKLOAD, item.namespace))
    uid = item.metadata.uid
    for one in context.view.resources(WORKLOAD, item.namespace):
        if any(owner.name == item.name for owner in one.metadata.owner_references) or (
            uid and one.labels.get("kueue.x-k8s.io/job-uid") == uid
        ):
            return one
    return None


def _devices(workload: Resource) -> int:
    return sum(one.replicas * sum(accelerators(one.template).values()) for one in workload.pod_sets)


def _dead_because(owner: Resource) -> str:
    status = owner.text("status.jobDeploymentStatus")
    return (
        status
        if status in ("ValidationFailed", "Failed", "Complete")
        else next((one for one in ("Failed", "Complete") if owner.holds(one)), "")
    )


def _name_holders(context: Context, cause: Cause, queue: str) -> None:
    """Waiting helps only if those that hold the quota will end."""
    view = context.view
    if not view.need(Read(WORKLOAD)):
        cause.confidence = "likely"
    admitted = [one for one in view.resources(WORKLOAD) if one.holds("QuotaReserved") or one.holds("Admitted")]
    holders = [
        one
        for one in admitted
        if not one.holds("Finished") and one.text("status.admission.clusterQueue") in (queue, "")
    ]
    holders = sorted(holders, key=lambda one: -_devices(one))[:_HOLDERS_EXAMINED]
    view.want(
        *(Read(one.controller.qualified_kind, one.namespace, one.controller.name) for one in holders if one.controller)
    )
    dead, ending = [], False
    for one in holders:
        owner = next(iter(owners_of(view, one)), None)
        state = _dead_because(owner) if owner else ""
        name = owner.ref if owner else one.ref
        cause.cite(
            name,
            f"holds {count(_devices(one), 'device')} of the quota for {age(one.metadata.creation_timestamp, view.now)} (namespace {one.namespace})"
            + (f"; it is {state}, and runs nothing" if state else ""),
        )
        dead += [name] if state else []
        ending |= not state and not (one.controller and one.controller.kind in _NEVER_ENDING)
    if holders and not ending:
        cause.verdict = "blocked"
        cause.message = (
            f"The queue's quota is held by {listed(f'`{name}`' for name in dead)}, which runs nothing and never gives it back."
            if dead
            else "The queue's quota is held by work that does not end by itself."
        )
    if dead:
        cause.tags |= {"dead-holder", "specific"}


def _held(context: Context, workload: Resource) -> Cause | None:
    view = context.view
    if workload.holds("Admitted") or workload.holds("Finished"):
        return None
    local = view.get(_LOCAL_QUEUE, workload.namespace, name) if (name := workload.text("spec.queueName")) else None
    queue = local.text("spec.clusterQueue") if local else ""
    if not workload.get("spec.active", bool, True):
        return Cause(
            "queue-misconfigured", "Kueue's Workload is deactivated, so it is never admitted.", values={"queue": queue}
        ).cite(workload.ref, "spec.active is false")
    if workload.holds("QuotaReserved"):
        checks = [
            one
            for one in workload.get("status.admissionChecks", list[dict[str, Any]], [])
            if one.get("state") != "Ready"
        ]
        rejected = any(one.get("state") == "Rejected" for one in checks)
        cause = Cause(
            "queue-misconfigured" if rejected else "queue-quota",
            "Quota is reserved, and an admission check has not passed.",
            "blocked" if rejected else "waiting",
        )
        return cause.cite(
            workload.ref,
            listed(clip(f"{one.get('name')}: {one.get('state')} {one.get('message', '')}") for one in checks)
            or "not admitted yet",
        )
    pending = workload.holds("QuotaReserved", "False")
    text = pending.message if pending else "\n".join(one.message for one in view.events(workload)[-1:])
    found = spoken_causes(context, text, workload.ref)
    cause = (
        found[0]
        if found
        else Cause(
            "queue-quota", "Kueue has not admitted the workload, and has not said why.", "unknown", "possible"
        ).cite(workload.ref, clip(text) or "no condition yet")
    )
    cause.values["queue"] = queue or name
    cluster_queue = view.get(_CLUSTER_QUEUE, "", queue) if queue else None
    if cluster_queue and "uncovered" in cause.tags:
        groups = cluster_queue.get("spec.resourceGroups", list[dict[str, Any]], [])
        cause.cite(
            cluster_queue.ref,
            "covers only " + listed((str(name) for group in groups for name in group.get("coveredResources", ())), 8),
        )
    if cluster_queue and (inactive := cluster_queue.holds("Active", "False")):
        cause.cite(cluster_queue.ref, clip(f"{inactive.reason}: {inactive.message}"))
    if cause.verdict == "waiting":
        _name_holders(context, cause, queue)
    return cause


class Kueue(Platform):
    names = ("kueue",)

    def recognises(self, case: Case) -> bool:
        return (
            any(gate.name.startswith("kueue.x-k8s.io/") for gate in case.pod.spec.scheduling_gates)
            or QUEUE_LABEL in (case.owners[-1] if case.owners else case.pod).labels
        )

    def revise(self, case: Case, outcome: Outcome) -> None:
        if not case.exists:
            case.view.caveat("the Kueue queue's quota", "Kueue decides that once the work is submitted")
        workload = workload_of(case.context, case.pod) if case.exists and case.pod.spec.scheduling_gates else None
        if workload and (cause := _held(case.context, workload)):
            outcome.causes = [
                cause,
                *(one for one in outcome.causes if one.rule != "scheduling-gated" and one.verdict == "blocked"),
            ]

    def inspect(self, context: Context, workload: Resource, pods: list[Pod]) -> Outcome | None:
        own = workload.qualified_kind == WORKLOAD
        if any(not pod.finished for pod in pods) or not (
            own or QUEUE_LABEL in workload.labels or context.platform == "kueue"
        ):
            return None
        found = workload if own else workload_of(context, workload)
        cause = _held(context, found) if found else None
        if found is None and workload.get("spec.suspend", bool, False):
            read = context.view.has(Read(WORKLOAD, workload.namespace))
            text = "The job waits for Kueue, which " + (
                "has made no Workload for it: it may not be running, or not manage this kind."
                if read
                else "could not be read."
            )
            cause = Cause(
                "queue-misconfigured",
                text,
                "unknown",
                "possible",
                values={"queue": workload.labels.get(QUEUE_LABEL, "")},
            )
            cause.cite(workload.ref, "suspended, with a queue label")
        return Outcome([cause], state="suspended by Kueue, with no pods") if cause else None

    def stuck_workloads(self, context: Context, namespace: str) -> list[Resource]:
        context.view.probe(Read(WORKLOAD, namespace))
        waiting = [
            one
            for one in context.view.resources(WORKLOAD, namespace)
            if not (one.holds("Admitted") or one.holds("Finished"))
        ]
        return [one for one in waiting if _devices(one) and not (one.controller and one.controller.kind == "Pod")]
