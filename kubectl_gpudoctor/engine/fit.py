"""`fit`: a pod that does not exist yet, through admission and the replay."""

import msgspec

from kubectl_gpudoctor.checks.admission import cause_from_refusal
from kubectl_gpudoctor.checks.case import Case, Context, Outcome, each
from kubectl_gpudoctor.checks.owners import owners_of
from kubectl_gpudoctor.checks.scheduling.pool import equipped
from kubectl_gpudoctor.engine.findings import diagnosis_of
from kubectl_gpudoctor.engine.judge import Judged, judge
from kubectl_gpudoctor.engine.workloads import template_case
from kubectl_gpudoctor.model.meta import OwnerReference
from kubectl_gpudoctor.model.pod import Pod, Toleration
from kubectl_gpudoctor.model.report import Diagnosis, Fix, Ref
from kubectl_gpudoctor.model.resource import Resource
from kubectl_gpudoctor.model.view import NODES
from kubectl_gpudoctor.model.words import count
from kubectl_gpudoctor.scheduling import admission, quota
from kubectl_gpudoctor.scheduling.filters.ports import host_ports
from kubectl_gpudoctor.scheduling.replay import replay
from kubectl_gpudoctor.scheduling.state import Cluster

Admitted = dict[str, Pod | str]  # By template path: the API server's pod, or its refusal.
_PLACED_ONE_BY_ONE = 64
_PODS_SAMPLED = 3


def _injected(case: Case, toleration: Toleration) -> bool | None:
    """Whether admission adds this toleration, going by the GPU pods that are there. None if they cannot tell."""
    live = [pod for pod in case.view.snapshot.pods if case.cluster.requests(pod).get(toleration.key)]
    if any(not any(one.key in ("", toleration.key) for one in pod.spec.tolerations) for pod in live):
        return False
    for pod in [one for one in live if one.controller and toleration in one.spec.tolerations][:_PODS_SAMPLED]:
        home = Case(case.context, pod, owners_of(case.view, pod)[:1]).home
        if home and toleration not in home[1].template.spec.tolerations:
            return True
    return None


def _assume_injection(case: Case) -> tuple[list[str], bool]:
    """Notes, and whether a missing GPU toleration is in doubt."""
    view, spec = case.view, case.pod.spec
    view.want(*admission.reads(case.pod.namespace))
    if "admitted" in case.tags or not case.wanted or not view.need(NODES):
        return [], False
    nodes, toleration = equipped(case), Toleration(case.resource, "Exists", effect="NoSchedule")
    if not any(
        toleration.tolerates(taint) and not spec.tolerates(taint) for node in nodes for taint in node.hard_taints
    ):
        return [], False
    view.need_pods_on(nodes)
    injected = _injected(case, toleration)
    if injected:
        spec = msgspec.structs.replace(spec, tolerations=[*spec.tolerations, toleration])
        case.pod = msgspec.structs.replace(case.pod, spec=spec)
        return [
            f"This cluster adds the `{case.resource}` toleration at admission: "
            "live pods have it, and their templates do not."
        ], False
    return [], injected is None


def _doubt_toleration(case: Case, outcome: Outcome) -> None:
    for cause in outcome.causes:
        if cause.rule == "missing-toleration" and "reserved" not in cause.tags:
            managed = case.context.environment() & {"gke", "eks", "aks"}
            cause.confidence = "possible" if managed else "likely"
            cause.verdict = "unknown" if managed else cause.verdict
            cause.message += (
                " Many clusters add that toleration at admission, and no live pod shows whether this one does."
            )
            cause.fixes.append(
                Fix(
                    "user",
                    "Ask the API server: run this again with `--server-dry-run`, which stores nothing.",
                    purpose="decide",
                )
            )


def _replica(case: Case, number: int) -> Pod:
    pod, owners = case.pod, [OwnerReference(one.kind, one.name, one.api_version) for one in case.owners[:1]]
    return Pod(
        msgspec.structs.replace(pod.metadata, name=f"{pod.name}-replica-{number}", owner_references=owners), pod.spec
    )


def _place(case: Case, outcome: Outcome, wanted: int, cluster: Cluster) -> int:
    """Puts up to `wanted` replicas on the cluster, and returns how many would fit in all."""
    pod, spec = case.pod, case.pod.spec
    open_nodes = [fit.node for fit in outcome.fits if fit.fits]
    asked = {"pods": 1} | cluster.requests(pod)
    if not (spec.affinity_terms or spec.anti_affinity_terms or spec.hard_spreads or host_ports(pod)):
        room = [(node, min(cluster.free(node, name) // size for name, size in asked.items())) for node in open_nodes]
        for number, node in enumerate(node for node, places in room for _ in range(min(places, wanted))):
            if number < wanted:
                cluster.place(_replica(case, number + 1), node.name)
        return sum(places for _, places in room)
    placed, trial, nodes = 0, cluster, equipped(case)
    while placed < max(wanted, _PLACED_ONE_BY_ONE) and (
        home := next((fit.node for fit in replay(pod, trial, nodes) if fit.fits), None)
    ):
        if placed == wanted:
            trial = cluster.copy()
        placed += 1
        trial.place(_replica(case, placed), home.name)
    return placed


def fit_case(case: Case, wanted: int = 1, shared: Cluster | None = None) -> tuple[Judged, int | None]:
    """The outcome for the first replica that does not fit, and how many do."""
    case.tags.add("unsubmitted")
    case.placed = cluster = shared or case.cluster.copy()
    notes, doubtful = _assume_injection(case)
    outcome, room = judge(case), None
    if (
        outcome.overall == "healthy"
        and outcome.fits
        and not case.pod.spec.resource_claims
        and "shared-gpu" not in case.tags
    ):
        on_nodes = _place(case, outcome, wanted, cluster)
        tightest = min(quota.charges(case.pod, case.view), key=lambda charge: charge.room, default=None)
        room = min(on_nodes, tightest.room) if tightest else on_nodes
        if room < wanted:
            notes.append(f"Only {room} of {count(wanted, 'replica')} can start now; this is why the next cannot.")
            case.placed = cluster.copy()
            case.tags.add("admitted")
            case.replicas_before = room
            outcome = judge(case)
    elif outcome.overall == "healthy" and wanted > 1:
        case.view.caveat("whether more than one replica fits", "not modelled for claims and shared GPUs")
    elif outcome.overall in ("blocked", "waiting"):
        room = 0
    if doubtful:
        _doubt_toleration(case, outcome)
    outcome.notes[:0] = notes
    return Judged(case, outcome, []), room


def fit_diagnosis(case: Case, target: Ref, wanted: int = 1) -> Diagnosis:
    judged, room = fit_case(case, wanted)
    diagnosis = diagnosis_of(target, [judged])
    diagnosis.replicas_fit = room
    return diagnosis


def _as_admitted(case: Case, answer: Pod | str | None) -> Judged | None:
    if isinstance(answer, str):
        return Judged(case, Outcome([cause_from_refusal(case.context, answer, "API server")]), [])
    if answer:
        case.pod = Pod(msgspec.structs.replace(answer.metadata, name=case.pod.name), answer.spec)
        case.tags.add("admitted")
    return None


def fit_object(
    context: Context, item: Pod | Resource, admitted: Admitted, target: Ref | None = None, replicas: int = 1
) -> Diagnosis:
    """A workload's templates share the cluster: each takes its place before the next is tried."""
    if isinstance(item, Pod):
        cases = [(Case(context, Pod(item.metadata, item.spec), exists=False), "", replicas)]
    else:
        sets = [one for one in item.pod_sets if one.replicas] or item.pod_sets
        cases = [
            (template_case(context, [item], one), one.path, 1 if item.kind == "DaemonSet" else max(one.replicas, 1))
            for one in sets
        ]
    target = target or Ref("Pod" if isinstance(item, Pod) else item.kind, item.namespace, item.name)
    cluster = context.cluster.copy()
    cases.sort(key=lambda entry: not entry[0].wanted)

    def one_template(entry: tuple[Case, str, int]) -> tuple[Judged, int | None]:
        case, path, wanted = entry
        refused = _as_admitted(case, admitted.get(path))
        return (refused, 0) if refused else fit_case(case, wanted, cluster)

    results = each(cases, one_template)
    diagnosis = diagnosis_of(target, [judged for judged, _ in results])
    diagnosis.replicas_fit = results[0][1]
    return diagnosis
