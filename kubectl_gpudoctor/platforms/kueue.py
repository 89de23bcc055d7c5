"""Kueue: a job stays suspended, with no pods, until its queue admits it."""

import re
from typing import Any

from kubectl_gpudoctor.checks.case import Case, Cause, Context, Outcome
from kubectl_gpudoctor.checks.owners import owners_of
from kubectl_gpudoctor.checks.patches import kubectl
from kubectl_gpudoctor.model.meta import Fields, Object, int64
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.report import WORST_FIRST, Fix
from kubectl_gpudoctor.model.resource import Resource
from kubectl_gpudoctor.model.snapshot import Read
from kubectl_gpudoctor.model.view import View
from kubectl_gpudoctor.model.words import age, clip, count, listed
from kubectl_gpudoctor.platforms.autoscalers import CAPACITY, could_add_gpu_nodes
from kubectl_gpudoctor.platforms.base import Platform
from kubectl_gpudoctor.platforms.gangs import NEVER_ENDING, spoken_cause
from kubectl_gpudoctor.scheduling.lifetimes import ends_by_itself
from kubectl_gpudoctor.scheduling.requests import accelerators

WORKLOAD = "Workload.kueue.x-k8s.io"
_LOCAL_QUEUE, _CLUSTER_QUEUE = "LocalQueue.kueue.x-k8s.io", "ClusterQueue.kueue.x-k8s.io"
QUEUE_LABEL = "kueue.x-k8s.io/queue-name"
_HOLDERS_EXAMINED = 6
_POD_SET = re.compile(r"(?=couldn.t assign flavors to pod set)")
_DEVICES_SHORT = re.compile(r"unused quota for [\w.-]{1,253}/\S{1,63} in flavor \S{1,253}, (\d{1,6}) more needed")


class _Quota(Fields):
    name: str
    nominal_quota: int | str = 0


class _Flavor(Fields):
    resources: list[_Quota] = []


class _ResourceGroup(Fields):
    flavors: list[_Flavor] = []


def workload_of(context: Context, item: Object, expected: bool = True) -> Resource | None:
    (context.view.need if expected else context.view.probe)(Read(WORKLOAD, item.namespace))
    uid, kind = item.metadata.uid, item.kind if isinstance(item, Resource) else "Pod"
    found = [
        one
        for one in context.view.resources(WORKLOAD, item.namespace)
        if any((owner.kind, owner.name) == (kind, item.name) for owner in one.metadata.owner_references)
        or (uid and one.labels.get("kueue.x-k8s.io/job-uid") == uid)
    ]
    return min(found, key=lambda one: bool(one.holds("Finished")), default=None)


def _devices(workload: Resource) -> int:
    return sum(one.replicas * sum(accelerators(one.template).values()) for one in workload.pod_sets)


def _ends(view: View, workload: Resource) -> bool:
    owner = workload.controller
    if owner and owner.kind == "Pod":
        pod = view.find("Pod", workload.namespace, owner.name)
        return pod is None or ends_by_itself(pod, view.now)
    return owner is None or owner.kind not in NEVER_ENDING


def _cohort(queue: Resource | None) -> str:
    return queue.text("spec.cohortName") or queue.text("spec.cohort") if queue else ""


def _holders(view: View, queue: str) -> list[Resource]:
    """Queues of one cohort borrow from each other."""
    cohort = _cohort(view.find(_CLUSTER_QUEUE, "", queue))
    if cohort:
        view.need(Read(_CLUSTER_QUEUE))
    sharing = {queue, "", *(one.name for one in view.resources(_CLUSTER_QUEUE) if cohort and _cohort(one) == cohort)}

    def holds_quota(one: Resource) -> bool:
        here = not queue or one.text("status.admission.clusterQueue") in sharing
        return here and bool(one.holds("QuotaReserved") or one.holds("Admitted")) and not one.holds("Finished")

    return sorted(filter(holds_quota, view.resources(WORKLOAD)), key=lambda one: -_devices(one))


def _name_holders(view: View, cause: Cause, queue: str, said: str) -> None:
    """Waiting helps only if enough of those that hold the quota will end."""
    complete = view.need(Read(WORKLOAD))
    if not (complete and queue):
        cause.confidence = "likely"
    holders = _holders(view, queue)
    examined = [(one, one.controller) for one in holders[:_HOLDERS_EXAMINED]]
    view.want(*(Read(owner.qualified_kind, one.namespace, owner.name) for one, owner in examined if owner))
    dead: list[Resource] = []
    ending = [one for one in holders if _ends(view, one)]
    for one, _ in examined:
        job = next(iter(owners_of(view, one)), one)
        held = f"holds {count(_devices(one), 'device')} for {age(one.metadata.creation_timestamp, view.now)}"
        state = job.ended and (job.text("status.jobDeploymentStatus") or job.ended)
        cause.cite(job.ref, f"{held} (namespace {one.namespace})" + (f"; it is {state}" if state else ""))
        if state:
            dead.append(job)
            ending = [other for other in ending if other is not one]
    short = min(map(int, _DEVICES_SHORT.findall(said)), default=0)
    enough = bool(ending) and sum(map(_devices, ending)) >= min(short, sum(map(_devices, holders)))
    if holders and not enough and (complete or dead):
        cause.verdict, cause.message = "blocked", "The queue's quota is held by work that does not end by itself."
        if dead:
            names = listed(f"`{job.ref}`" for job in dead)
            cause.message = f"The queue's quota is held by {names}, which runs nothing and never gives it back."
            cause.tags.add("specific")
    for job in dead:
        advice = f"Ask the owner of `{job.ref}` to delete it; that releases its quota."
        cause.fixes.append(Fix("user", advice, kubectl(job.namespace, "delete", job.kubectl_ref)))


def _admission_checks(workload: Resource) -> Cause:
    checks = workload.get("status.admissionChecks", list[dict[str, Any]], [])
    unmet = [one for one in checks if one.get("state") != "Ready"]
    cause = Cause("queue-quota", "Quota is reserved, and an admission check has not passed yet.", "waiting")
    if any(one.get("state") == "Rejected" for one in unmet):
        cause = Cause("queue-misconfigured", "Quota is reserved, and an admission check has rejected the workload.")
    states = listed(clip(f"{one.get('name')}: {one.get('state')} {one.get('message', '')}") for one in unmet)
    return cause.cite(workload.ref, states or "not admitted yet")


def _name_uncovered(cause: Cause, workload: Resource, queue: Resource) -> None:
    """Kueue names one resource at a time."""
    groups = queue.get("spec.resourceGroups", list[dict[str, Any]], [])
    covered = [str(name) for group in groups for name in group.get("coveredResources") or ()]
    containers = [container for one in workload.pod_sets for container in one.template.spec.containers]
    if missing := sorted({name for one in containers for name in one.resources.asked} - set(covered)):
        names = listed((f"`{name}`" for name in missing), 8)
        cause.message = f"The pods ask for {names}, which `{queue.ref}` does not cover, so they are never admitted."
    cause.cite(queue.ref, f"covers only {listed(covered, 8) or 'nothing'}")


def _without_quota(context: Context, workload: Resource, queue: str) -> Cause:
    view, pending = context.view, workload.holds("QuotaReserved", "False")
    said = pending.message if pending else "\n".join(one.message for one in view.events(workload)[-1:])
    # Every pod set must get a flavor, so the worst one decides.
    clauses = filter(None, (spoken_cause(context, one, workload.ref) for one in _POD_SET.split(said)))
    cause = min(clauses, key=lambda one: WORST_FIRST.index(one.verdict), default=None)
    if cause is None:
        text = "Kueue has not admitted the workload" + ("." if said else ", and has not said why.")
        cause = Cause("queue-quota", text, "unknown", "possible").cite(workload.ref, clip(said) or "no condition yet")
    if evicted := workload.holds("Evicted"):
        cause.cite(workload.ref, clip(f"was evicted: {evicted.reason} {evicted.message}"))
    cluster_queue = view.get(_CLUSTER_QUEUE, "", queue) if queue else None
    if cluster_queue and "uncovered" in cause.tags:
        _name_uncovered(cause, workload, cluster_queue)
    if cluster_queue and (inactive := cluster_queue.holds("Active", "False")):
        cause.cite(cluster_queue.ref, clip(f"{inactive.reason}: {inactive.message}"))
    if cause.verdict == "waiting" and "Pending the preemption" in said:
        cause.message = "The queue's quota is in use, and Kueue is preempting other work to make room."
    elif cause.verdict == "waiting":
        _name_holders(view, cause, queue, said)
    return cause


def _held(context: Context, workload: Resource) -> Cause | None:
    if workload.holds("Admitted") or workload.holds("Finished"):
        return None
    name = workload.text("spec.queueName")
    local = context.view.get(_LOCAL_QUEUE, workload.namespace, name) if name else None
    queue = local.text("spec.clusterQueue") if local else ""
    if not workload.get("spec.active", bool, True):
        cause = Cause("queue-misconfigured", "Kueue's Workload is deactivated, so it is never admitted.")
        cause.cite(workload.ref, "spec.active is false").tags.add("deactivated")
    elif workload.holds("QuotaReserved"):
        cause = _admission_checks(workload)
    else:
        cause = _without_quota(context, workload, queue)
    cause.values["queue"] = queue or name
    return cause


def _kept_back(context: Context, item: Object, source: str, workload: Resource | None) -> Cause:
    """A gate or a suspension is Kueue's to lift, so the advice for other gates must never be given."""
    if workload:
        text = "Kueue has admitted the workload, and has not released it yet."
        waits = Cause("queue-quota", text, "waiting", "likely", tags={"admitted"}).cite(workload.ref, "admitted")
        return _held(context, workload) or waits
    text = "It waits for Kueue, whose Workloads could not be read."
    if context.view.has(Read(WORKLOAD, item.namespace)):
        text = "It waits for Kueue, which has made no Workload for it: Kueue may be down, or not manage this kind."
    cause = Cause("queue-misconfigured", text, "unknown", "possible", tags={"no-workload"})
    return cause.cite(source, f"held back for queue {item.labels.get(QUEUE_LABEL, '(none named)')}")


def _is_gated(pod: Pod) -> bool:
    return any(gate.name.startswith("kueue.x-k8s.io/") for gate in pod.spec.scheduling_gates)


def _outlasts_admission(case: Case, cause: Cause, workload: Resource | None) -> bool:
    """A flavor adds tolerations, the quota accounts for the load, and an admission check may bring new nodes."""
    if cause.rule in ("scheduling-gated", "missing-toleration", "gpus-busy", "gpus-fragmented"):
        return False
    provisioned = workload is not None and bool(workload.get("status.admissionChecks", list, []))
    return cause.rule not in CAPACITY or not (provisioned or could_add_gpu_nodes(case.context))


def _largest(sizes: list[str]) -> int | None:
    numbers = [int(size) for size in sizes if int64(size) is not None]
    return max(numbers) if numbers and len(numbers) == len(sizes) else None


def _never_admitted(case: Case) -> Cause | None:
    """What the queue's own spec rules out, before the work is submitted."""
    view, namespace = case.view, case.pod.namespace
    name = next((one.labels[QUEUE_LABEL] for one in (*case.owners, case.pod) if QUEUE_LABEL in one.labels), "")
    if not name or not view.need(Read(_LOCAL_QUEUE, namespace)) or not view.resources(_LOCAL_QUEUE, namespace):
        return None
    local = view.find(_LOCAL_QUEUE, namespace, name)
    if local is None:
        cause = Cause("queue-misconfigured", f"There is no LocalQueue `{name}` in this namespace.", tags={"no-queue"})
        return cause.cite("localqueues", listed(one.name for one in view.resources(_LOCAL_QUEUE, namespace)))
    queue = view.get(_CLUSTER_QUEUE, "", local.text("spec.clusterQueue"))
    groups = queue.get("spec.resourceGroups", list[_ResourceGroup], []) if queue and not _cohort(queue) else []
    quotas = [
        one for group in groups for flavor in group.flavors for one in flavor.resources if one.name == case.resource
    ]
    most = _largest([str(one.nominal_quota) for one in quotas])
    asked = case.wanted.get(case.resource, 0) * (case.pod_set.replicas if case.pod_set else 1)
    if most is None or asked <= most:
        return None
    text = f"The pods ask for {asked} of `{case.resource}`, and `{queue.ref}` allows {most} in its largest flavor."
    return Cause("queue-quota", text, values={"queue": queue.name}).cite(queue.ref, f"nominalQuota {most}")


class Kueue(Platform):
    names = ("kueue",)

    def recognises(self, case: Case) -> bool:
        return _is_gated(case.pod) or any(QUEUE_LABEL in one.labels for one in (case.pod, *case.owners))

    def revise(self, case: Case, outcome: Outcome) -> None:
        if not case.exists:
            if cause := _never_admitted(case):
                outcome.causes.insert(0, cause)
            else:
                case.view.caveat("how much of the Kueue queue's quota is free", "Kueue decides that on submission")
        elif _is_gated(case.pod):
            workload = next(filter(None, (workload_of(case.context, one) for one in (case.pod, *case.owners))), None)
            lasting = [
                one for one in outcome.causes if one.verdict == "blocked" and _outlasts_admission(case, one, workload)
            ]
            outcome.causes = [_kept_back(case.context, case.pod, case.ref, workload), *lasting]
            outcome.state = ""

    def inspect(self, context: Context, workload: Resource, pods: list[Pod]) -> Outcome | None:
        labelled = QUEUE_LABEL in workload.labels or context.platform == "kueue"
        suspended, own = workload.suspended, workload.qualified_kind == WORKLOAD
        if any(not pod.finished for pod in pods) or workload.ended or not (own or labelled or suspended):
            return None
        found = workload if own else workload_of(context, workload, labelled)
        if suspended and (found or labelled) and not (found and found.holds("Finished")):
            cause: Cause | None = _kept_back(context, workload, workload.ref, found)
        else:
            cause = _held(context, found) if found else None
        return Outcome([cause], state="suspended by Kueue, with no pods") if cause else None

    def stuck_workloads(self, context: Context, namespace: str) -> list[Resource]:
        context.view.probe(Read(WORKLOAD, namespace))
        every = context.view.resources(WORKLOAD, namespace)
        waiting = [one for one in every if not (one.holds("Admitted") or one.holds("Finished"))]
        return [one for one in waiting if _devices(one) and not (one.controller and one.controller.kind == "Pod")]
