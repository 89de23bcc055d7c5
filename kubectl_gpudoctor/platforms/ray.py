"""KubeRay: worker groups, and demand that none of them can meet."""

import json
import re
from dataclasses import dataclass
from typing import Any

from kubectl_gpudoctor.checks.case import Cause, Context, Outcome, matched
from kubectl_gpudoctor.checks.patches import to_yaml
from kubectl_gpudoctor.model import quantity
from kubectl_gpudoctor.model.gpu_models import node_model, parse_model
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.report import Fix, Part
from kubectl_gpudoctor.model.resource import PodSet, Resource
from kubectl_gpudoctor.model.view import NODES
from kubectl_gpudoctor.model.words import clip, count
from kubectl_gpudoctor.platforms.base import Platform
from kubectl_gpudoctor.platforms.kueue import QUEUE_LABEL, workload_of
from kubectl_gpudoctor.platforms.ray_demand import TYPE_PREFIX, Demand, logged_demand

SPEC_PATHS = {
    "RayCluster.ray.io": "spec",
    "RayJob.ray.io": "spec.rayClusterSpec",
    "RayService.ray.io": "spec.rayClusterConfig",
}
_DECLARED = re.compile(r'\\?"([^"\\]{1,128})\\?": ?(\d{1,9}(?:\.\d{1,9})?)')
_TPU_TYPES = {
    "tpu-v4-podslice": "TPU-V4",
    "tpu-v5-lite-podslice": "TPU-V5LITEPOD",
    "tpu-v5p-slice": "TPU-V5P",
    "tpu-v6e-slice": "TPU-V6E",
}
_LONGEST_JOB_NAME = 47


@dataclass
class Group:
    """`offers` is what Ray knows that a worker has. `hardware` is what it has, whether Ray knows or not."""

    name: str
    pod_set: PodSet
    offers: dict[str, float]
    declared: dict[str, float]
    hardware: str
    running: int
    pods: int
    can_grow: bool

    def lacks(self, demand: Demand) -> list[str]:
        missing = [name for name, size in demand.amounts.items() if self.offers.get(name, 0) < size]
        return missing + [TYPE_PREFIX] * bool(
            demand.accelerator and TYPE_PREFIX + demand.accelerator not in self.offers
        )

    def __str__(self) -> str:
        growth = "can grow" if self.can_grow else "cannot grow"
        return (
            ", ".join(f"{name} {size:g}" for name, size in self.offers.items()) + f"; {self.running} running, {growth}"
        )


def _offers(template: Pod, params: dict[str, Any]) -> tuple[dict[str, float], dict[str, float]]:
    asked = template.spec.containers[0].resources if template.spec.containers else None
    offers: dict[str, float] = {}
    for name, size in (asked.requests | asked.limits).items() if asked else ():
        gpu = "GPU" if name.endswith("gpu") or "/mig-" in name else ""
        if key := gpu or {"cpu": "CPU", "google.com/tpu": "TPU", "aws.amazon.com/neuroncore": "neuron_cores"}.get(name):
            offers[key] = float(-(-quantity.parse(size) // 1))
    for key, name in (("num-gpus", "GPU"), ("num-cpus", "CPU")):
        if str(params.get(key, "")).isdecimal():
            offers[name] = float(params[key])
    offers.setdefault("CPU", 1e6)  # With no limit, Ray takes the node's.
    declared = {name: float(size) for name, size in _DECLARED.findall(str(params.get("resources", "")))}
    return offers | declared, declared


def _hardware(context: Context, template: Pod, pods: list[Pod]) -> str:
    nodes = [node for pod in pods if (node := context.view.find("Node", "", pod.spec.node_name))]
    texts = [str(node_model(node) or "") for node in nodes] + list(template.spec.node_selector.values())
    texts += [value for term in template.spec.node_terms for one in term.match_expressions for value in one.values]
    return next(
        filter(None, (_TPU_TYPES.get(text) or ((model := parse_model(text)) and model.name) for text in texts)), ""
    )


def groups_of(context: Context, cluster: Resource, pods: list[Pod]) -> list[Group]:
    base = SPEC_PATHS[cluster.qualified_kind]
    context.view.probe(NODES)
    specs = {
        str(one.get("groupName")): one for one in cluster.get(f"{base}.workerGroupSpecs", list[dict[str, Any]], [])
    }
    specs["head"] = specs.get("head") or cluster.get(f"{base}.headGroupSpec", dict[str, Any], {})
    groups = []
    for pod_set in (one for one in cluster.pod_sets if one.name in specs and "GroupSpec" in one.path):
        spec, is_head = specs[pod_set.name], "headGroupSpec" in pod_set.path
        members = [
            pod
            for pod in pods
            if not pod.finished
            and (
                pod.labels.get("ray.io/node-type") == "head"
                if is_head
                else pod.labels.get("ray.io/group") == pod_set.name
            )
        ]
        running = [pod for pod in members if pod.status.phase == "Running"]
        params = spec.get("rayStartParams")
        offers, declared = _offers(pod_set.template, params if isinstance(params, dict) else {})
        hardware = _hardware(context, pod_set.template, running) if offers.get("GPU") or offers.get("TPU") else ""
        if hardware and running:
            offers.setdefault(TYPE_PREFIX + hardware, 1)
        most = spec.get("maxReplicas")
        grows = (
            not is_head
            and cluster.get(f"{base}.enableInTreeAutoscaling", bool, False)
            and (not isinstance(most, int) or most > len(members))
        )
        groups.append(Group(pod_set.name, pod_set, offers, declared, hardware, len(running), len(members), grows))
    return sorted(groups, key=lambda group: (group.name == "head", group.name))


def _declare(group: Group, name: str) -> Fix:
    resources = {key: int(size) for key, size in group.declared.items()} | {name: 1}
    snippet = to_yaml(
        {"workerGroupSpecs": [{"groupName": group.name, "rayStartParams": {"resources": f"'{json.dumps(resources)}'"}}]}
    )
    other = (
        " Or keep one worker up, with `minReplicas: 1`." if name.startswith(TYPE_PREFIX) and not group.running else ""
    )
    return Fix(
        "admin", f"If group `{group.name}` has that hardware, declare it.{other}", snippet=snippet, language="yaml"
    )


def _smaller(demand: Demand, group: Group) -> Demand:
    amounts = {name: min(size, group.offers[name]) for name, size in demand.amounts.items() if group.offers.get(name)}
    typed = TYPE_PREFIX + group.hardware in group.offers
    if group.offers.get("TPU") and any(name.startswith("TPU-") for name in demand.amounts):
        return Demand(amounts | {"TPU": group.offers["TPU"]}, group.hardware if typed else "")
    return Demand(
        amounts,
        demand.accelerator if TYPE_PREFIX not in group.lacks(demand) else group.hardware if typed else "",
        demand.eformer,
    )


def unmet(demand: Demand, groups: list[Group]) -> Cause | None:
    """None if some group has such a worker or can add one."""
    able = [group for group in groups if not group.lacks(demand)]
    if any(group.pods or group.can_grow for group in able) or not groups:
        return None
    cause = Cause("ray-demand-unmet", f"No worker group offers `{demand}` on one worker.", tags={"specific"})
    for group in groups[:5]:
        cause.cite(f"group {group.name}", str(group).replace("CPU 1e+06", "CPU of its node"))
    if able:
        cause.message = f"Group `{able[0].name}` could run it, but has no worker and cannot grow."
        cause.fixes.append(
            Fix(
                "admin",
                f"Give `{able[0].name}` a replica; or set `enableInTreeAutoscaling: true`, and a `maxReplicas` above 0.",
            )
        )
        return cause
    wanted = demand.accelerator
    untyped = [
        group
        for group in groups
        if group.lacks(demand) == [TYPE_PREFIX] and (group.offers.get("GPU") or group.offers.get("TPU"))
    ]
    blind = [
        group
        for group in untyped
        if wanted in (group.hardware, group.name.upper()) or wanted.startswith(f"{group.hardware}-")
    ]
    for group in (blind or [one for one in untyped if not one.hardware])[:1]:
        cause.fixes.append(_declare(group, TYPE_PREFIX + wanted))
        if not group.running:
            cause.message = f"Ray learns a group's accelerator type from a running worker. `{group.name}` has none, so it never grows for `{wanted}`."
        elif not group.hardware:
            cause.verdict, cause.confidence = "unknown", "possible"
            cause.message = f"No label says which GPU group `{group.name}` has, so `{wanted}` cannot be confirmed; `ray status` shows it."
        else:
            cause.message = f"Ray detects `{group.hardware}`, never `{wanted}`."
    closest = min(
        groups, key=lambda group: (len(group.lacks(demand)), -group.offers.get("GPU", 0) - group.offers.get("TPU", 0))
    )
    if version := next(
        (name for name in demand.amounts if name.startswith("TPU-") and name in closest.lacks(demand)), None
    ):
        cause.message = f"A TPU worker offers `TPU` and `{TYPE_PREFIX}...`, never the bare resource `{version}`."
        cause.fixes += [_declare(closest, version)] if closest.offers.get("TPU") else []
    if (smaller := _smaller(demand, closest)).amounts.keys() - {"CPU"} or demand.amounts.keys() <= {"CPU"}:
        cause.fixes.append(
            Fix(
                "user",
                f"Ask for what one worker of `{closest.name}` has:",
                snippet=smaller.spelled(),
                language="python",
            )
        )
    return cause if cause.fixes else Cause(cause.rule, cause.message, evidence=cause.evidence)


def _from_logs(context: Context, cluster: Resource, pods: list[Pod]) -> Cause | None:
    heads = [
        pod for pod in pods if pod.labels.get("ray.io/node-type", "head") == "head" and pod.status.phase == "Running"
    ]
    for pod in heads[:2]:
        for container in pod.spec.containers[:3]:
            for match in context.catalogue.match("ray-log", context.view.log(pod, container.name, earlier=False))[:1]:
                seen, demand = matched(match, f"pod/{pod.name}"), logged_demand(match.line)
                # The log keeps old complaints: one that the groups can now meet is over.
                cause = unmet(demand, groups_of(context, cluster, pods)) if demand else seen
                if cause:
                    cause.evidence[:0] = seen.evidence if cause is not seen else []
                    cause.values["cluster_name"] = cluster.name
                    return cause
    return None


def _invalid(context: Context, job: Resource) -> Outcome:
    long_name = (
        f" Its name has {len(job.name)} characters, and {_LONGEST_JOB_NAME} are allowed."
        if len(job.name) > _LONGEST_JOB_NAME
        else ""
    )
    cause = Cause(
        "admission-denied", f"KubeRay finds the RayJob invalid, and will never start it.{long_name}", tags={"specific"}
    )
    cause.cite(job.ref, clip(f"ValidationFailed {job.text('status.message')}"))
    cause.fixes.append(
        Fix("user", "Delete it, and submit it again corrected" + (", under a shorter name." if long_name else "."))
    )
    workload = workload_of(context, job) if QUEUE_LABEL in job.labels else None
    if workload and workload.holds("Admitted"):
        cause.cite(workload.ref, "is still admitted, so it holds the queue's quota while running nothing")
    return Outcome([cause], state="it has no pods")


class Ray(Platform):
    names = ("ray",)

    def inspect(self, context: Context, workload: Resource, pods: list[Pod]) -> Outcome | None:
        if workload.qualified_kind not in SPEC_PATHS:
            return None
        if workload.text("status.jobDeploymentStatus") == "ValidationFailed":
            return _invalid(context, workload)
        if workload.text("status.jobDeploymentStatus") == "Complete" and not pods:
            return Outcome(verdict="healthy", state="it has finished")
        cause = _from_logs(context, workload, pods)
        return Outcome([cause], state="its pods run, and a task waits") if cause else None

    def parts(self, context: Context, workload: Resource, pods: list[Pod]) -> list[Part]:
        groups = groups_of(context, workload, pods) if workload.qualified_kind in SPEC_PATHS else []
        return [
            Part(
                one.name,
                f"{one.running}/{one.pod_set.replicas} up",
                f"{count(one.offers.get('GPU', 0), 'GPU')} each" + (", can grow" if one.can_grow else ""),
            )
            for one in groups
        ]
