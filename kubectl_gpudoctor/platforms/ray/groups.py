"""A Ray cluster's groups, as Ray itself sees them."""

import math
import re
from dataclasses import dataclass
from typing import Any

from kubectl_gpudoctor.checks.case import Context
from kubectl_gpudoctor.model import quantity
from kubectl_gpudoctor.model.gpu_models import node_model, parse_model
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.resource import PodSet, Resource
from kubectl_gpudoctor.model.view import NODES
from kubectl_gpudoctor.platforms.ray.demand import TYPE_PREFIX, Demand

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
RAY_NAMES = {"cpu": "CPU", "memory": "memory", "google.com/tpu": "TPU", "aws.amazon.com/neuroncore": "neuron_cores"}
_AMD_TYPES = {"MI100": "MI100", "MI210": "MI210", "MI300X": "MI300X-OAM"}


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

    @property
    def gpus(self) -> float:
        """What a worker's limits give it, whatever `rayStartParams` say."""
        return _offers(self.pod_set.template, {})[0].get("GPU", 0)

    def lacks(self, demand: Demand) -> list[str]:
        missing = [name for name, size in demand.amounts.items() if self.offers.get(name, 0) < size]
        return missing + [TYPE_PREFIX] * bool(
            demand.accelerator and TYPE_PREFIX + demand.accelerator not in self.offers
        )

    def __str__(self) -> str:
        growth = "can grow" if self.can_grow else "cannot grow"
        offers = [f"{name} {size:g}" for name, size in self.offers.items() if size < math.inf and name != "memory"]
        return f"{', '.join(offers) or 'no limits'}; {self.running} running, {growth}"


def _offers(template: Pod, params: dict[str, Any]) -> tuple[dict[str, float], dict[str, float]]:
    asked = template.spec.containers[0].resources if template.spec.containers else None
    offers: dict[str, float] = {}
    for name, size in (asked.requests | asked.limits).items() if asked else ():
        gpu = "GPU" if name.endswith("gpu") or "/mig-" in name else ""
        if key := gpu or RAY_NAMES.get(name):
            offers[key] = float(math.ceil(quantity.parse(size)))
    for key, name in (("num-gpus", "GPU"), ("num-cpus", "CPU")):
        if str(params.get(key, "")).isdecimal():
            offers[name] = float(params[key])
    for name in ("CPU", "memory"):
        offers.setdefault(name, math.inf)  # With no limit, Ray takes the node's.
    declared = {name: float(size) for name, size in _DECLARED.findall(str(params.get("resources", "")))}
    return offers | declared, declared


def _hardware(context: Context, template: Pod, pods: list[Pod]) -> str:
    nodes = [node for pod in pods if (node := context.view.find("Node", "", pod.spec.node_name))]
    texts = [str(node_model(node) or "") for node in nodes] + list(template.spec.node_selector.values())
    texts += [value for term in template.spec.node_terms for one in term.match_expressions for value in one.values]
    return next(filter(None, map(ray_type, texts)), "")


def ray_type(text: str) -> str:
    """The accelerator type that Ray detects on the hardware that a label names."""
    name = model.name if (model := parse_model(text)) else ""
    return _TPU_TYPES.get(text) or (f"AMD-Instinct-{_AMD_TYPES[name]}" if name in _AMD_TYPES else name)


def _slice_head(hardware: str, chips: float) -> str:
    """What worker 0 of a TPU slice offers. v4 and v5p slices are named by cores, two to a chip."""
    generation = hardware.removeprefix("TPU-").lower()
    return f"TPU-{generation}-{chips * (2 if generation in ('v4', 'v5p') else 1):g}-head"


def cluster_of(context: Context, item: Resource) -> Resource:
    """A RayJob with a `clusterSelector` runs on a cluster that is not its own."""
    name = "" if any("GroupSpec" in one.path for one in item.pod_sets) else item.text("status.rayClusterName")
    return (context.view.get("RayCluster.ray.io", item.namespace, name) if name else None) or item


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
        most, hosts = spec.get("maxReplicas"), spec.get("numOfHosts")
        hosts = hosts if isinstance(hosts, int) else 1
        if hardware.startswith("TPU-") and offers.get("TPU"):
            offers.setdefault(_slice_head(hardware, offers["TPU"] * hosts), 1)
        grows = (
            not (is_head or spec.get("suspend"))
            and cluster.get(f"{base}.enableInTreeAutoscaling", bool, False)
            and (not isinstance(most, int) or most * hosts > len(members))
        )
        groups.append(Group(pod_set.name, pod_set, offers, declared, hardware, len(running), len(members), grows))
    return sorted(groups, key=lambda group: (group.name == "head", group.name))
