"""cluster-autoscaler and Karpenter: with either, a missing node does not mean never."""

import re

from kubectl_gpudoctor.checks.case import Case, Cause, Context, Outcome, matched
from kubectl_gpudoctor.model import quantity
from kubectl_gpudoctor.model.accelerators import is_accelerator, marks_unavailable
from kubectl_gpudoctor.model.meta import Requirement
from kubectl_gpudoctor.model.node import Taint
from kubectl_gpudoctor.model.objects import Event
from kubectl_gpudoctor.model.resource import Resource
from kubectl_gpudoctor.model.snapshot import Read
from kubectl_gpudoctor.model.words import age, clip
from kubectl_gpudoctor.platforms.base import Platform

NODE_POOL, NODE_CLAIM = "NodePool.karpenter.sh", "NodeClaim.karpenter.sh"
_STATUS = Read("ConfigMap", "kube-system", "cluster-autoscaler-status")
_REASONS = ("TriggeredScaleUp", "NotTriggerScaleUp", "FailedScaleUp", "Nominated")
# What a new node could cure.
CAPACITY = (
    "no-gpu-nodes",
    "gpus-busy",
    "gpus-fragmented",
    "request-exceeds-node",
    "insufficient-cpu-memory",
    "selector-mismatch",
    "too-many-pods",
)
_CLOUDS = {"gke", "eks", "aks", "gce", "aws", "azure"}
_GIVES_UP_MINUTES, _ANSWERS_IN_MINUTES = 20, 2
_ACCELERATED = re.compile(r"gr?(?:\d|$)|p(?:\d|$)|inf|trn|dl|a[234]|(?:Standard_)?N|.*gpu")
_UNTOLERATED = re.compile(r"(?:did not tolerate (?:taint \(taint=)?|untolerated taint \{)([\w./-]{1,317})")
_NAMED_POOL = re.compile(r"exceed limits for nodepool[ :(\"]{1,4}(?:NodePool=)?([a-z0-9][a-z0-9.-]{0,62})")
_KARPENTER_WORDS = re.compile(r"^Failed to schedule pod|limits for nodepool|no instance type")
_NAMED_CLAIM = re.compile(r"nodeclaim/([a-z0-9][a-z0-9.-]{0,62})")


def _said(case: Case) -> list[Event]:
    return [one for one in case.events if one.reason in _REASONS or _KARPENTER_WORDS.search(one.message)]


def _may_make_gpus(pool: Resource) -> bool:
    for one in pool.get("spec.template.spec.requirements", list[Requirement], []):
        names_machines = one.key.endswith(("instance-category", "instance-family", "instance-type", "sku-family"))
        if names_machines and one.operator == "In" and not any(map(_ACCELERATED.match, one.values)):
            return False
        if "instance-gpu" in one.key and one.operator == "DoesNotExist":
            return False
    return True


def could_add_gpu_nodes(context: Context) -> str:
    """The autoscaler's name. Not asked on a laptop's cluster, unless a node shows Karpenter's label."""
    view = context.view
    karpenter = any("karpenter.sh/nodepool" in node.labels for node in view.snapshot.nodes)
    if context.platform == "none":
        return ""
    if karpenter or not context.environment() & {"k3s", "kind", "minikube", "docker-desktop", "microk8s"}:
        view.probe(_STATUS, Read(NODE_POOL))
    if any(map(_may_make_gpus, view.resources(NODE_POOL))) or (karpenter and not view.has(Read(NODE_POOL))):
        return "Karpenter"
    return "the cluster-autoscaler" if view.find(_STATUS.kind, _STATUS.namespace, _STATUS.name) else ""


def allow_for_new_nodes(context: Context, outcome: Outcome) -> None:
    """An autoscaler answers only a pod that exists, and a pool at zero cannot be seen."""
    nodes = context.view.snapshot.nodes
    in_a_cloud = context.environment() & _CLOUDS or any(
        node.spec.provider_id in _CLOUDS or "karpenter.sh/nodepool" in node.labels for node in nodes
    )
    curable = [one for one in outcome.causes if one.rule in CAPACITY and one.verdict == "blocked"]
    if curable and in_a_cloud and (scaler := could_add_gpu_nodes(context)):
        for cause in curable:
            cause.verdict, cause.confidence = "unknown", "likely"
        outcome.notes.append(f"No node fits now, but {scaler} runs here, and may add one. It has not said so yet.")


def _pool_at_limit(case: Case, cause: Cause, text: str) -> None:
    """Karpenter has a clause for each pool, and those that make no GPUs are beside the point."""
    pools = {name: case.view.get(NODE_POOL, "", name) for name in _NAMED_POOL.findall(text)[:8]}
    name = next((name for name, one in pools.items() if not (one and case.wanted) or _may_make_gpus(one)), "")
    pool = pools.get(name)
    if name:
        cause.tags.add("karpenter")
        cause.values["pool"] = name
        cause.message = f"Karpenter's pool `{name}` is at its limits, so it cannot add a node."
    elif pools:
        cause.tags, cause.message = {"no-pool"}, "No pool of the autoscaler can make a node that suits the pod."
    if pool:
        used = pool.get("status.resources", dict[str, quantity.Quantity], {})
        limits = pool.get("spec.limits", dict[str, quantity.Quantity], {})
        cause.cite(
            pool.ref,
            ", ".join(f"{name}: {used.get(name, 0)} of {limit} used" for name, limit in limits.items()) or "has limits",
        )


def _name_the_taint(cause: Cause, text: str) -> None:
    taints = [key for key in _UNTOLERATED.findall(text) if not marks_unavailable(Taint(key))]
    if taint := next(filter(is_accelerator, taints), next(iter(taints), None)):
        cause.message += f" A pool has the taint `{taint}`, which the pod does not tolerate."
        cause.tags.add("tainted")
        cause.values["taint"] = taint
    if "scale-up" in text:
        cause.tags.add("node-groups")


def _node_claim(case: Case, cause: Cause, text: str) -> Cause:
    named = _NAMED_CLAIM.search(text)
    claim = case.view.get(NODE_CLAIM, "", named[1]) if named else None
    if claim is None:
        return cause
    troubles = "\n".join(f"{one.reason}: {one.message}" for one in claim.conditions if one.status != "True")
    troubles += "".join(f"\n{one.reason}: {one.message}" for one in case.view.events(claim) if one.type == "Warning")
    if refusals := [
        one for one in case.context.catalogue.match("queue", troubles) if one.rule.id == "autoscaler-cannot-scale"
    ]:
        return matched(refusals[0], claim.ref)
    if "ResourceNotRegistered" in troubles and not case.view.younger_than(claim.metadata.creation_timestamp, 15):
        up = age(claim.metadata.creation_timestamp, case.view.now)
        text = f"Karpenter's new node has been up for {up} and advertises no {case.noun}: no device plugin serves it."
        return Cause(
            "device-plugin-missing", text, confidence="likely", tags={"nvidia"}, values={"probe": "nvidia-smi -L"}
        ).cite(claim.ref, clip(troubles))
    return cause.cite(claim.ref, clip(troubles) or "is starting")


def _from_events(case: Case, events: list[Event]) -> Cause | None:
    latest = events[-1]
    matches = [
        one for one in case.context.catalogue.match("queue", latest.message) if one.rule.id.startswith("autoscaler-")
    ]
    if not matches:
        failed = Cause("autoscaler-cannot-scale", "The autoscaler cannot add a node for the pod.")
        return (
            failed.cite("autoscaler", clip(latest.message))
            if latest.reason not in ("TriggeredScaleUp", "Nominated")
            else None
        )
    cause = matched(min(matches, key=lambda one: "limit" not in one.signature.tag), "autoscaler")
    if cause.rule == "autoscaler-scaling-up":
        if not case.view.younger_than(latest.time, _GIVES_UP_MINUTES):
            cause.verdict, cause.confidence = "unknown", "possible"
            cause.message = f"The autoscaler asked for a node {age(latest.time, case.view.now)} ago, and none has come."
        return _node_claim(case, cause, latest.message)
    _pool_at_limit(case, cause, latest.message)
    if "no-pool" in cause.tags:
        _name_the_taint(cause, latest.message)
    elif "karpenter" not in cause.tags and "," in latest.message.partition("scale-up:")[2]:
        cause.confidence = "likely"  # Its counts do not say which group gave which reason.
    if (
        "stock" in cause.tags
        and case.view.probe(_STATUS)
        and (status := case.view.find(_STATUS.kind, _STATUS.namespace, _STATUS.name))
    ):
        for error in status.get("errors", list[str], [])[:1]:
            cause.cite(status.ref, clip(error))
    return cause


class Autoscalers(Platform):
    def recognises(self, case: Case) -> bool:
        return not case.pod.spec.node_name

    def revise(self, case: Case, outcome: Outcome) -> None:
        ours = outcome.causes
        if not ours or ours[0].rule not in CAPACITY or {"sandbox", "devbox"} & ours[0].tags:
            if (
                ours
                and "from-stack" not in ours[0].tags
                and (events := _said(case))
                and events[-1].reason in ("TriggeredScaleUp", "Nominated")
            ):
                self._outrank(case, outcome, _from_events(case, events))
            return
        if events := _said(case):
            self._outrank(case, outcome, _from_events(case, events))
        elif ours[0].rule == "no-gpu-nodes" and (scaler := could_add_gpu_nodes(case.context)):
            text = f"No node has a {case.noun} now, but {scaler} runs here, and may add one. It has not said so yet."
            self._outrank(case, outcome, Cause("autoscaler-scaling-up", text, "unknown", "possible", tags={"silent"}))
        elif not case.exists or case.view.younger_than(case.pod.metadata.creation_timestamp, _ANSWERS_IN_MINUTES):
            allow_for_new_nodes(case.context, outcome)

    @staticmethod
    def _outrank(case: Case, outcome: Outcome, cause: Cause | None) -> None:
        if cause is None:
            return
        first = outcome.causes[0]
        if first.rule == "no-gpu-nodes" or cause.rule == "autoscaler-scaling-up":
            cause.evidence += [one for one in first.evidence if one.object in ("asks", "nodes", "scheduler")]
            if not cause.evidence:
                cause.evidence = first.evidence
            outcome.causes = [cause, *(one for one in outcome.causes[1:] if first.rule == "no-gpu-nodes")]
        elif "no-pool" in cause.tags:
            first.evidence += cause.evidence  # No new node would differ from those that we judged.
        else:
            cause.verdict = (
                first.verdict
                if first.verdict == "waiting" and cause.rule == "autoscaler-cannot-scale"
                else cause.verdict
            )
            outcome.causes.insert(0, cause)
