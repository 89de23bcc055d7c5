"""`fit`: a pod that does not exist yet, through admission and the replay."""

import msgspec

from kubectl_gpudoctor.checks.admission import cause_from_refusal
from kubectl_gpudoctor.checks.case import Case, Cause, Context, Outcome, each
from kubectl_gpudoctor.checks.owners import owner_label, owners_of
from kubectl_gpudoctor.checks.scheduling.pool import equipped
from kubectl_gpudoctor.engine.findings import diagnosis_of
from kubectl_gpudoctor.engine.judge import Judged, judge
from kubectl_gpudoctor.engine.workloads import template_case
from kubectl_gpudoctor.model import quantity
from kubectl_gpudoctor.model.accelerators import advertised, is_extended
from kubectl_gpudoctor.model.gpu_models import gives_one_share, sharing
from kubectl_gpudoctor.model.meta import OwnerReference
from kubectl_gpudoctor.model.pod import Pod, Toleration
from kubectl_gpudoctor.model.report import Diagnosis, Fix, Ref
from kubectl_gpudoctor.model.resource import Resource
from kubectl_gpudoctor.model.snapshot import Read
from kubectl_gpudoctor.model.view import NODES
from kubectl_gpudoctor.model.words import count, listed
from kubectl_gpudoctor.platforms import platforms_of
from kubectl_gpudoctor.platforms.base import without_requests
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


def _weigh_sharing(case: Case, outcome: Outcome) -> None:
    """The scheduler counts shares like whole GPUs."""
    nodes = [fit.node for fit in outcome.fits if fit.fits]
    asked = quantity.amount(case.resource, case.main_container.resources.asked.get(case.resource, 0))
    if asked < 2 or not nodes or not all(sharing(node)[0] for node in nodes):
        return
    if all(map(gives_one_share, nodes)):
        text = "The GPUs that have room are shared, and the kubelet refuses a container that asks for more than one."
        cause = Cause("device-allocation-failed", text, confidence="likely", tags={"one-share"})
        outcome.causes.append(cause.cite(f"node/{nodes[0].name}", f"sharing strategy {sharing(nodes[0])[0]}"))
    else:
        outcome.notes.append(f"The GPUs there are time-sliced: {asked} shares may all be of one card.")


def _count_shares(case: Case, given: Pod, outcome: Outcome, wanted: int) -> int | None:
    """Replicas that ask for part of a card, or for a claim."""
    bare = without_requests(
        given, [name for one in given.spec.containers for name in one.resources.asked if is_extended(name)]
    )
    nodes = [fit.node for fit in replay(bare, case.cluster) if fit.fits and advertised(fit.node)]
    counts = (platform.room_for(case, nodes) for platform in platforms_of(case))
    room = next((one for one in counts if one is not None), None)
    if room is None:
        outcome.verdict, outcome.state = "unknown", f"one replica fits; whether {wanted} do is not modelled for claims"
    elif room < wanted:
        cause = Cause("gpu-share-unavailable", f"The cards have room for {room} of these shares, not {wanted}.")
        cause.verdict, cause.confidence = "waiting" if case.cluster.ends(case.pod) else "blocked", "likely"
        outcome.causes.append(cause.cite("nodes", listed(node.name for node in nodes)))
    else:
        case.view.caveat("the cpu and memory of all replicas together", "only their shares were counted")
    return room


def fit_case(case: Case, wanted: int = 1, shared: Cluster | None = None) -> tuple[Judged, int | None]:
    """The outcome for the first replica that does not fit, and how many do."""
    case.tags.add("unsubmitted")
    case.placed = cluster = shared or case.cluster.copy()
    notes, doubtful = _assume_injection(case)
    given = case.pod  # A platform rewrites it for the replay.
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
            case.tags |= {"admitted", "replicas"}
            case.replicas_before = room
            outcome = judge(case)
    elif outcome.overall == "healthy" and wanted > 1:
        room = _count_shares(case, given, outcome, wanted)
    elif outcome.overall in ("blocked", "waiting"):
        room = 0
    _weigh_sharing(case, outcome)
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


def _restarts_for_ever(case: Case) -> Judged | None:
    """Valid for a pod, so even the dry run of one does not see it."""
    if case.pod.spec.restart_policy != "Always" or not any(
        one.qualified_kind in ("Job.batch", "CronJob.batch") for one in case.owners
    ):
        return None
    cause = Cause("admission-denied", "The API server refuses a Job whose pod has no `restartPolicy`, or `Always`.")
    cause.fixes.append(Fix("user", "In the pod's template, set:", snippet="restartPolicy: Never", language="yaml"))
    return Judged(case, Outcome([cause.cite("manifest", "the template's restartPolicy is Always, the default")]), [])


def _without_predecessors(cluster: Cluster, item: Pod | Resource) -> Cluster:
    """Submitting it replaces the pods of its namesake, which go first unless a Deployment rolls them."""
    if isinstance(item, Resource) and item.kind == "Deployment" and item.text("spec.strategy.type") != "Recreate":
        return cluster.copy()
    own = item.namespace, item.ref if isinstance(item, Resource) else f"pod/{item.name}"
    return cluster.only(lambda pod: (pod.namespace, owner_label(pod)) != own)


def _doubt_namespace(case: Case) -> None:
    view = case.view
    view.probe(Read("Namespace", "", case.pod.namespace))
    namespace = view.find("Namespace", "", case.pod.namespace)
    level = namespace.labels.get("pod-security.kubernetes.io/enforce") if namespace else None
    if level in ("baseline", "restricted"):
        view.caveat(f"the namespace's Pod Security level, {level}", "`--server-dry-run` checks it")
    elif namespace is None and view.has(Read("Namespace", "", case.pod.namespace)):
        view.caveat(f"the quota and limits of namespace {case.pod.namespace}", "it does not exist yet")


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
    cluster = _without_predecessors(context.cluster, item)
    cases.sort(key=lambda entry: not entry[0].wanted)

    def one_template(entry: tuple[Case, str, int]) -> tuple[Judged, int | None]:
        case, path, wanted = entry
        refused = _as_admitted(case, admitted.get(path)) or _restarts_for_ever(case)
        if path not in admitted:
            context.view.want(NODES)
            _doubt_namespace(case)
        return (refused, 0) if refused else fit_case(case, wanted, cluster)

    results = each(cases, one_template)
    diagnosis = diagnosis_of(target, [judged for judged, _ in results])
    diagnosis.replicas_fit = results[0][1]
    return diagnosis
