"""KAI and Run:ai, which is built on it: fractions, reservation pods, queues and gangs."""

import copy
import re
import shlex
from fractions import Fraction
from typing import Any

import msgspec

from kubectl_gpudoctor.checks.case import Case, Cause, Context, Outcome, Plan
from kubectl_gpudoctor.checks.containers import crashed, last_line, output_of, state_of
from kubectl_gpudoctor.checks.owners import cite_holders, holder_of
from kubectl_gpudoctor.checks.patches import compact, describe, kubectl, pod_changes
from kubectl_gpudoctor.checks.scheduling.pending import scheduler_words
from kubectl_gpudoctor.model import quantity
from kubectl_gpudoctor.model.accelerators import NVIDIA_GPU
from kubectl_gpudoctor.model.errors import GpudoctorError
from kubectl_gpudoctor.model.gpu_models import labelled_memory_mib
from kubectl_gpudoctor.model.node import Node
from kubectl_gpudoctor.model.pod import Affinity, NodeAffinity, Pod
from kubectl_gpudoctor.model.report import Fix, Ref, Stock
from kubectl_gpudoctor.model.resource import Resource
from kubectl_gpudoctor.model.snapshot import Read
from kubectl_gpudoctor.model.view import NODES
from kubectl_gpudoctor.model.wish import Wish
from kubectl_gpudoctor.model.words import count
from kubectl_gpudoctor.platforms.base import Platform, Proposal
from kubectl_gpudoctor.platforms.gangs import gang_cause, outrank, spoken_causes, waiting_members
from kubectl_gpudoctor.scheduling.changes import AddToleration, Reselect, SetRequest, changed_pod
from kubectl_gpudoctor.scheduling.filters.node_affinity import selects

_POD_GROUP, _QUEUE = "PodGroup.scheduling.run.ai", "Queue.scheduling.run.ai"
_SCHEDULERS = ("kai-scheduler", "runai-scheduler")
_CARD = "runai-gpu-group"
_NUMBER = r"(\d{1,6}(?:\.\d{1,6})?)"
_OVER_QUOTA = re.compile(rf"requested {_NUMBER} GPUs, but \S{{1,253}} quota is {_NUMBER} GPUs, while {_NUMBER} GPUs")
_NODE_FLAGS = {"run.ai/type": "--node-type", "runai/node-pool": "--node-pools"}


def _number(text: str) -> Fraction:
    try:
        return quantity.parse(text)
    except ValueError:
        return Fraction(0)


def _memory_mib(pod: Pod) -> Fraction:
    notes = pod.metadata.annotations
    by_container = sum(_number(value) for key, value in notes.items() if key.endswith(".gpu-memory.request"))
    return _number(notes.get("gpu-memory", "0")) or Fraction(by_container, 2**20)


def share_of(pod: Pod, node: Node | None = None) -> Fraction:
    """The part of one card that is scheduled; a dynamic limit is not. A node without the label counts as 100 MiB."""
    card = ((labelled_memory_mib(node) or 100) // 100 * 100 or 100) if node else 2**20
    return _number(pod.metadata.annotations.get("gpu-fraction", "0")) or _memory_mib(pod) / card


def _is_reservation(pod: Pod) -> bool:
    return pod.name.startswith("gpu-reservation-") or pod.namespace.endswith("-reservation")


def _shared_cards(context: Context, node: Node) -> dict[str, list[Pod]]:
    cards: dict[str, list[Pod]] = {}
    for pod in context.cluster.pods(node.name):
        if share_of(pod, node):
            cards.setdefault(pod.labels.get(_CARD, ""), []).append(pod)
    return cards


def _reservation_fault(case: Case, cause: Cause) -> None:
    case.view.need_pods_on([node for node in case.cluster.nodes if node.allocatable(NVIDIA_GPU)])
    for pod in [one for one in case.view.snapshot.pods if _is_reservation(one) and not one.ready][:1]:
        cause.cite(
            f"pod/{pod.name}",
            f"{state_of(pod)} on {pod.spec.node_name}"
            + ("" if pod.spec.runtime_class_name else ", with no runtimeClassName"),
        )
        status = crashed(pod)
        output = output_of(case.context, pod, status) if status else ""
        if output:
            cause.cite("log", last_line(output))
        if status and not pod.spec.runtime_class_name:
            cause.message = "The scheduler's reservation pod, which holds the shared card, crashes: it runs without the nvidia runtime."
            cause.confidence = "certain" if "ERROR_LIBRARY_NOT_FOUND" in output else "likely"


def _quota(case: Case, cause: Cause, text: str, queue: Resource | None) -> None:
    preemptible = "non-preemptible" not in cause.tags
    ceiling = queue.get(f"spec.resources.gpu.{'limit' if preemptible else 'quota'}", float, 0) if queue else None
    asked, used = (
        share_of(case.pod)
        if "gpu-fraction" in case.pod.metadata.annotations
        else Fraction(case.wanted.get(NVIDIA_GPU, 0)),
        None,
    )
    allowed = None if ceiling is None or ceiling < 0 else Fraction(str(ceiling))
    if found := _OVER_QUOTA.search(text):
        asked, allowed, used = map(Fraction, found.groups())
    if allowed is None:
        return
    cause.verdict = "blocked" if asked > allowed else "waiting"
    name = cause.values.get("queue", "")
    users = [
        pod
        for pod in case.view.snapshot.pods
        if pod.spec.node_name
        and not pod.finished
        and pod.namespace == case.pod.namespace
        and pod.spec.scheduler_name in _SCHEDULERS
        if share_of(pod) or case.cluster.requests(pod).get(NVIDIA_GPU)
    ]
    cause.evidence += cite_holders(case.view, ((pod, "uses the queue") for pod in users))
    if users and not any(pod.ends_by_itself for pod in users):
        cause.verdict = "blocked"
    if used is not None and asked + used == allowed:
        cause.verdict = "blocked" if cause.verdict == "blocked" or not users else cause.verdict
        cause.message = f"The queue's quota is {float(allowed):g}, and {float(used):g} + {float(asked):g} should just fit; the scheduler rounds, and refuses an exact fit."
        allowed += Fraction(1, 100)
    else:
        allowed = (used or allowed) + asked if asked <= allowed else asked
    if queue and "runai" not in case.tags and cause.verdict == "blocked":
        patch = {"spec": {"resources": {"gpu": {"limit" if preemptible else "quota": float(allowed)}}}}
        cause.fixes.append(
            Fix(
                "admin",
                f"Raise it to {float(allowed):g}.",
                kubectl("", "patch", "queue.scheduling.run.ai", name, "--type=merge", "-p", compact(patch)),
            )
        )
        cause.tags.add("specific")


def _submit_command(case: Case, pod: Pod, plan: Plan) -> str:
    asked, limits = pod.spec.containers[0].resources.asked, pod.spec.containers[0].resources.limits
    notes = pod.metadata.annotations
    flags = {
        "--gpu-portion-request": notes.get("gpu-fraction", ""),
        "--gpu-portion-limit": notes.get("gpu-portion-limit", ""),
    }
    flags["--gpu-memory-request"] = f"{notes['gpu-memory']}M" if "gpu-memory" in notes else ""
    flags["--gpu-devices-request"] = "" if share_of(pod) else str(asked.get(NVIDIA_GPU, ""))
    for name, flag in (("cpu", "--cpu-core"), ("memory", "--cpu-memory")):
        for kind, figures in (("request", asked), ("limit", limits)):
            size = quantity.parse(figures[name]) if name in figures else 0
            flags[f"{flag}-{kind}"] = "" if not size else f"{float(size):g}" if name == "cpu" else f"{size // 10**6}M"
    flags |= {flag: pod.spec.node_selector.get(key, "") for key, flag in _NODE_FLAGS.items()}
    words = [word for flag, value in flags.items() if value for word in (flag, value)]
    words += [
        word
        for one in plan.changes
        if isinstance(one, AddToleration)
        for word in ("--toleration", f"operator=Exists,key={one.taint.key}")
    ]
    project = pod.labels.get("project") or (
        pod.namespace.removeprefix("runai-") if pod.namespace.startswith("runai-") else ""
    )
    return f"runai training submit <name> -p {shlex.quote(project) if project else '<project>'} -i <image> {shlex.join(words)}"


class _Range(msgspec.Struct):
    request: quantity.Quantity = ""
    limit: quantity.Quantity = ""

    def __str__(self) -> str:
        return ",".join(str(one) for one in (self.request or self.limit, self.limit) if one)


class _Gpu(msgspec.Struct, rename="camel"):
    count: int = 0
    portion: float = 0
    portion_limit: float = 0
    memory: str = ""


class _ComputeSpec(msgspec.Struct, rename="camel"):
    gpu: _Gpu = msgspec.field(default_factory=_Gpu)
    cpu: _Range = msgspec.field(default_factory=_Range)
    memory: _Range = msgspec.field(default_factory=_Range)
    node_selector: dict[str, str] = {}
    node_affinity: NodeAffinity | None = None


def _compute_resource(context: Context, document: dict[str, Any], source: str, namespace: str) -> Proposal:
    try:
        spec = msgspec.convert(document.get("spec", {}), _ComputeSpec, strict=False)
        if not 0 <= spec.gpu.portion <= 1 or 0 < spec.gpu.portion_limit < spec.gpu.portion:
            raise GpudoctorError("`gpu.portion` must be between 0 and 1, and no more than `gpu.portionLimit`")
        wish = Wish(
            namespace or "default",
            f"{spec.gpu.portion or spec.gpu.count or ''}",
            spec.gpu.memory,
            str(spec.cpu),
            str(spec.memory),
        )
        case = _wished(context, wish)
    except (msgspec.ValidationError, GpudoctorError) as error:
        raise GpudoctorError(f"{source}: {str(error).replace('`$.', '`spec.').replace('--', 'spec.')}") from None
    case.pod.spec.node_selector, case.pod.spec.affinity = spec.node_selector, Affinity(spec.node_affinity)
    if spec.gpu.portion_limit:
        case.pod.metadata.annotations["gpu-portion-limit"] = f"{spec.gpu.portion_limit:g}"
    notes = [
        f"Run:ai keeps compute resources in its control plane, so kubectl cannot apply this file. As flags: `{_submit_command(case, case.pod, Plan([]))}`."
    ]
    notes += ["Only the portion is scheduled; the limit is used when the card has room."] * bool(spec.gpu.portion_limit)
    metadata = document.get("metadata")
    return Proposal(
        Ref("ComputeResource", "", str(metadata.get("name", "")) if isinstance(metadata, dict) else ""),
        case,
        Outcome(notes=notes),
    )


def _wished(context: Context, wish: Wish) -> Case:
    by_memory = bool(wish.gpu_memory) and not wish.gpu
    pod = wish.pod(NVIDIA_GPU)
    if by_memory:
        pod.spec.containers[0].resources.limits.pop(NVIDIA_GPU)
        pod.metadata.annotations["gpu-memory"] = str(quantity.parse(wish.span("gpu-memory")[0]) // 2**20)
    elif 0 < wish.count < 1:
        pod.metadata.annotations["gpu-fraction"] = f"{wish.count:g}"
    return Case(context, pod, exists=False, tags={"kai" if context.platform == "kai" else "runai"})


class RunAi(Platform):
    names = ("runai", "kai")

    def recognises(self, case: Case) -> bool:
        return case.pod.spec.scheduler_name in _SCHEDULERS or bool(case.tags & set(self.names))

    def prepare(self, case: Case) -> None:
        """A share needs room on a card that is already shared, or else a whole free card."""
        pod, view = case.pod, case.view
        case.tags.add(
            "runai"
            if "runai-scheduler" in (pod.spec.scheduler_name, f"{case.context.platform}-scheduler")
            or "runai" in case.tags
            else "kai"
        )
        if pod.spec.node_name or not share_of(pod) or not pod.spec.containers or not view.need(NODES):
            return
        nodes = [node for node in case.cluster.nodes if node.allocatable(NVIDIA_GPU)]
        view.need_pods_on(nodes)
        case.tags.add("shared-gpu")
        case.pod = pod = copy.deepcopy(pod)
        open_nodes = [
            node for node in nodes if selects(pod.spec, node) and all(map(pod.spec.tolerates, node.hard_taints))
        ]
        for node in open_nodes:
            loads = [sum(share_of(one, node) for one in pods) for pods in _shared_cards(case.context, node).values()]
            if any(load + share_of(pod, node) <= 1 for load in loads):
                pod.spec.node_selector = pod.spec.node_selector | {
                    key: node.labels[key] for key in ("kubernetes.io/hostname",) if key in node.labels
                }
                return
        pod.spec.containers[0].resources.limits[NVIDIA_GPU] = (
            pod.metadata.annotations.get("gpu-fraction-num-devices", "1").partition(".")[0].strip("-") or "1"
        )

    def _shares(self, case: Case, outcome: Outcome) -> None:
        nodes = [node for node in case.cluster.nodes if node.allocatable(NVIDIA_GPU)]
        if nodes and all(share_of(case.pod, node) > 1 for node in nodes):
            largest = max(labelled_memory_mib(node) or 0 for node in nodes)
            why = (
                f"the largest has {largest} MiB"
                if largest
                else "no node has the label `nvidia.com/gpu.memory`, so each counts as 100 MiB"
            )
            cause = Cause("gpu-share-unavailable", f"The pod asks for more than a whole card: {why}.")
            outrank(outcome, [cause.cite(case.ref, f"asks for {float(_memory_mib(case.pod)):g} MiB of GPU memory")])
        for cause in (one for one in outcome.causes if one.rule in ("gpus-busy", "gpus-fragmented")):
            sharers = [
                (pod, node) for node in nodes for pods in _shared_cards(case.context, node).values() for pod in pods
            ]
            if "shared-gpu" in case.tags:
                cause.rule, cause.message = (
                    "gpu-share-unavailable",
                    "No card has room for this share, and no whole card is free.",
                )
            if sharers:
                # A reservation pod goes when its card's last sharer does.
                cause.evidence = [one for one in cause.evidence if "reservation" not in one.object + one.detail]
                cause.evidence += cite_holders(
                    case.view,
                    (
                        (pod, f"shares {float(share_of(pod, node)):.2g} of a card on {node.name}")
                        for pod, node in sharers
                    ),
                )
                if all(pod.ends_by_itself for pod, _ in sharers) and case.wanted.get(NVIDIA_GPU, 1) == 1:
                    cause.verdict, cause.message = "waiting", cause.message.partition(" They are held")[0]

    def revise(self, case: Case, outcome: Outcome) -> None:
        pod, view = case.pod, case.view
        if any(one.fact("RUNAI_GPU_MEMORY_LIMIT") for one in pod.spec.containers):
            outcome.notes.append(
                "From Run:ai 3.0, `RUNAI_GPU_MEMORY_LIMIT` is silently ignored; use the `gpu-memory.limit` annotation."
            )
        if pod.spec.node_name:
            return
        self._shares(case, outcome)
        for plan in (plan for cause in outcome.causes for plan in cause.plans if plan.fits_on):
            plan.fits_on, plan.outlook = [], "not checked, since another scheduler decides"
        if not case.exists:
            view.caveat("the project's quota and priority", "the platform's scheduler decides them")
            return
        name = pod.metadata.annotations.get("pod-group-name", "")
        view.want(Read("Pod", pod.namespace))
        group = view.get(_POD_GROUP, pod.namespace, name) if name else None
        view.need(Read("Pod", pod.namespace))
        said = [scheduler_words(case), *(one.message for one in case.events[-3:])]
        if group:
            conditions = group.get("status.schedulingConditions", list[dict[str, Any]], [])
            said += [
                f"{one.get('reason', '')}: {one.get('message', '')}"
                for each in conditions
                for one in (each, *each.get("reasons", ()))
                if isinstance(one, dict)
            ]
        text = "\n".join(said)
        causes = spoken_causes(case.context, text, pod.spec.scheduler_name)
        queue = (
            (group.text("spec.queue") if group else "")
            or pod.labels.get("kai.scheduler/queue")
            or pod.labels.get("runai/queue", "")
        )
        for cause in causes:
            cause.values["queue"] = queue
            if "reservation" in cause.tags:
                _reservation_fault(case, cause)
            elif cause.rule == "queue-quota":
                _quota(case, cause, text, view.get(_QUEUE, "", queue) if queue else None)
        if group and (not causes or causes[0].rule == "gang-incomplete"):
            members, placed = waiting_members(case, "pod-group-name", name)
            gang = gang_cause(case, members, group.get("spec.minMember", int, 1) - placed, group.ref)
            causes = [gang] if gang else causes
        if causes and not (
            causes[0].verdict == "unknown" and outcome.causes and outcome.causes[0].rule == causes[0].rule
        ):
            outrank(outcome, causes)

    def word(self, case: Case, cause: Cause, plan: Plan) -> list[Fix] | None:
        changes = pod_changes(plan)
        if "shared-gpu" in case.tags and any(
            isinstance(one, SetRequest) and one.resource == NVIDIA_GPU for one in changes
        ):
            return []
        by_flag = all(
            isinstance(one, AddToleration | SetRequest) or (isinstance(one, Reselect) and one.old.key in _NODE_FLAGS)
            for one in changes
        )
        if "runai" not in case.tags or not changes or not by_flag:
            return None
        return [
            Fix("user", describe(plan, "Submit it again:"), _submit_command(case, changed_pod(case.pod, changes), plan))
        ]

    def restock(self, context: Context, node: Node, stock: Stock) -> None:
        """A shared card is counted once, and its reservation pod is nobody's work."""
        cards = _shared_cards(context, node) if stock.resource == NVIDIA_GPU and stock.used is not None else {}
        if not cards:
            return
        reserved = {pod.key for pod in context.cluster.pods(node.name) if _is_reservation(pod)}
        stock.holders = [one for one in stock.holders if (one.namespace, one.pod) not in reserved]
        stock.holders += [
            holder_of(context.view, pod, round(float(share_of(pod, node)), 3))
            for pods in cards.values()
            for pod in pods
        ]
        stock.used = round(sum(one.devices for one in stock.holders), 3)
        stock.free = round(max(stock.healthy - stock.used, 0), 3)
        stock.sharing = f"{count(len(cards), 'card')} shared in fractions"

    def wished(self, context: Context, wish: Wish) -> Case | None:
        wanted = context.platform in self.names or (0 < wish.count < 1 and not context.platform)
        if wanted and wish.device:
            raise GpudoctorError("Run:ai chooses a model by node type or pool, not by name: give --gpu a number")
        if wanted and not context.platform:
            context.view.caveat("whether Run:ai or KAI is installed", "a fraction of a GPU needs one of them")
        return _wished(context, wish) if wanted else None

    def proposed(self, context: Context, document: object, source: str, namespace: str) -> list[Proposal] | None:
        if isinstance(document, dict) and document.get("kind") == "ComputeResource":
            return [_compute_resource(context, document, source, namespace)]
        return None
