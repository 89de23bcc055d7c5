"""Every filter on every node. Unlike the scheduler, we do not stop at a node's first failure."""

from collections.abc import Iterable
from typing import NamedTuple

from kubectl_gpudoctor.model.node import Node
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.scheduling.filters import (
    dynamic_resources,
    node_affinity,
    pod_affinity,
    ports,
    resources,
    taints,
    topology_spread,
    volumes,
)
from kubectl_gpudoctor.scheduling.state import Cluster, Reason, Undecided, passes

FILTERS = (taints, node_affinity, ports, resources, volumes, topology_spread, pod_affinity, dynamic_resources)


class NodeFit(NamedTuple):
    node: Node
    reasons: list[Reason]
    undecided: list[Undecided]

    @property
    def fits(self) -> bool | None:
        return False if self.reasons else None if self.undecided else True


def replay(pod: Pod, cluster: Cluster, nodes: Iterable[Node] | None = None) -> list[NodeFit]:
    tests = [test for each in FILTERS if (test := each.prepare(pod, cluster)) is not passes]
    fits = []
    for node in cluster.nodes if nodes is None else nodes:
        fit = NodeFit(node, [], [])
        for test in tests:
            for reason in test(node):
                if not isinstance(reason, Undecided):
                    if reason not in fit.reasons:
                        fit.reasons.append(reason)
                elif reason not in fit.undecided:
                    fit.undecided.append(reason)
        fits.append(fit)
    return fits


def place_each(pods: Iterable[Pod], cluster: Cluster, nodes: list[Node]) -> int:
    """Puts each pod on the first node that does not rule it out, and returns how many found one."""
    placed = 0
    for pod in pods:
        if home := next((fit.node for fit in replay(pod, cluster, nodes) if fit.fits is not False), None):
            cluster.place(pod, home.name)
            placed += 1
    return placed
