"""One pod through the checks and the platforms."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

import msgspec

from kubectl_gpudoctor.checks.admission import quota_causes, refusal_causes
from kubectl_gpudoctor.checks.case import Case, Context, Outcome, each
from kubectl_gpudoctor.checks.containers import state_of
from kubectl_gpudoctor.checks.owners import owner_label, owners_of
from kubectl_gpudoctor.checks.scheduling.pending import diagnose_pending
from kubectl_gpudoctor.checks.stack.suspects import local_flyte_of
from kubectl_gpudoctor.checks.workload.bound import diagnose_bound
from kubectl_gpudoctor.model.objects import LONG_AGO
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.snapshot import PRIORITY_CLASS, Read
from kubectl_gpudoctor.model.view import NODES
from kubectl_gpudoctor.platforms import platforms_of
from kubectl_gpudoctor.scheduling import admission

_OWNERS_READ_ONE_BY_ONE = 4
_RUNNING_LOGS_READ = 8


class Judged(NamedTuple):
    """An outcome, the case that it was reached on, and every pod that it stands for."""

    case: Case
    outcome: Outcome
    pods: list[Pod]


def _check(case: Case) -> Outcome:
    if case.exists:
        return diagnose_bound(case) if case.pod.spec.node_name or case.pod.finished else diagnose_pending(case)
    case.view.want(NODES, Read(PRIORITY_CLASS), *admission.reads(case.pod.namespace))
    refusals: list[admission.Refusal] = []
    if "admitted" not in case.tags:
        case.pod, refusals = admission.admit(case.pod, case.view)
    refused = refusal_causes(case, refusals) + list(quota_causes(case))
    if any(one.rule == "invalid-gpu-request" for one in refusals):
        return Outcome(refused)
    outcome = diagnose_pending(case)
    outcome.causes[:0] = refused
    if (
        outcome.overall == "healthy"
        and not all(map(case.view.has, admission.reads(case.pod.namespace)))
        and "admitted" not in case.tags
    ):
        outcome.notes.append("The namespace's quotas or LimitRanges could not be read, and may still refuse it.")
    return outcome


def judge(case: Case) -> Outcome:
    case.tags |= local_flyte_of(case.pod)
    platforms = platforms_of(case)
    for platform in platforms:
        platform.prepare(case)
    outcome = _check(case)
    for platform in platforms:
        platform.revise(case, outcome)
    return outcome


def _shape(pod: Pod) -> Hashable:
    """Pods of one shape have one diagnosis."""
    spec = pod.spec
    if spec.node_name:
        ends = [one.crash.exit_code for one in pod.status.all_containers if one.crash]
        what = (
            owner_label(pod),
            spec.node_name,
            pod.status.phase,
            pod.status.reason,
            state_of(pod).partition(",")[0],
            pod.ready,
        )
        return pod.namespace, what, tuple(ends), msgspec.json.encode([one.resources for one in spec.containers])
    nameless = [(one.resources, one.ports, one.restart_policy) for one in spec.all_containers]
    volumes = [
        one for one in spec.volumes if one.persistent_volume_claim or one.ephemeral is not None or one.is_inline_disk
    ]
    bare = msgspec.structs.replace(spec, containers=[], init_containers=[], volumes=volumes)
    affine = (
        spec.affinity_terms
        or spec.anti_affinity_terms
        or spec.hard_spreads
        or "affinity rules" in pod.scheduler_message
    )
    status = (
        pod.status.phase,
        pod.status.nominated_node_name,
        pod.status.resource_claim_statuses,
        bool(pod.scheduler_message),
    )
    facts = {key: value for key, value in pod.metadata.annotations.items() if key != "primary_container_name"}
    owner = owner_label(pod) if pod.controller else ""
    return pod.namespace, owner, msgspec.json.encode([bare, nameless, status, facts, pod.labels if affine else None])


def judge_pods(context: Context, pods: Iterable[Pod], tags: Iterable[str] = ()) -> list[Judged]:
    """The newest pod of each shape speaks for the others."""
    groups: dict[Hashable, list[Pod]] = {}
    for pod in sorted(pods, key=lambda pod: (pod.metadata.creation_timestamp or LONG_AGO, pod.name), reverse=True):
        groups.setdefault(_shape(pod), []).append(pod)
    view = context.view
    owners = {
        (one.qualified_kind, pods[0].namespace, one.name) for pods in groups.values() if (one := pods[0].controller)
    }
    shared = [NODES] if len(groups) > _OWNERS_READ_ONE_BY_ONE else []
    for kind in {kind for kind, _, _ in owners} - {"Node"}:
        spaces = [namespace for other, namespace, _ in owners if other == kind]
        if len(spaces) > _OWNERS_READ_ONE_BY_ONE:
            shared.append(Read(kind, spaces[0] if len(set(spaces)) == 1 else ""))
    for first, *_ in groups.values():
        if not first.spec.node_name:
            view.want(NODES, view.event_read(first), *admission.reads(first.namespace))  # Fixes must pass admission.
    view.probe(*shared)
    running = sorted(pods[0].key for pods in groups.values() if pods[0].ready or pods[0].status.phase == "Succeeded")
    skimmed = set(running[_RUNNING_LOGS_READ:])
    if skimmed:
        view.caveat(f"the logs of {len(skimmed)} running pods", "name a pod to have its log read")

    def judge_group(members: list[Pod]) -> Judged:
        pod = members[0]
        case = Case(context, pod, owners_of(view, pod), tags={*tags, *(["skim"] if pod.key in skimmed else [])})
        return Judged(case, judge(case), members)

    return each(groups.values(), judge_group)
