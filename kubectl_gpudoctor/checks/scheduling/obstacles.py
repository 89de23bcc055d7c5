"""The nearest miss: nodes grouped by what stands in the way, the smallest change first."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from kubectl_gpudoctor.checks.case import Case, Cause
from kubectl_gpudoctor.checks.scheduling.remedies import never_matches, other_name, same_meaning
from kubectl_gpudoctor.checks.stack.arrival import STARTING_TAINT, is_joining, is_upgrading
from kubectl_gpudoctor.model.accelerators import advertised, is_accelerator, is_extended, marks_unavailable
from kubectl_gpudoctor.model.node import Node, Taint
from kubectl_gpudoctor.scheduling.filters.dynamic_resources import ClaimUnmet
from kubectl_gpudoctor.scheduling.filters.node_affinity import EmptyTerms, Mismatch
from kubectl_gpudoctor.scheduling.filters.pod_affinity import NoCompanion, Repelled
from kubectl_gpudoctor.scheduling.filters.ports import PortTaken
from kubectl_gpudoctor.scheduling.filters.resources import Shortfall
from kubectl_gpudoctor.scheduling.filters.taints import Cordoned, UntoleratedTaint
from kubectl_gpudoctor.scheduling.filters.topology_spread import Skewed
from kubectl_gpudoctor.scheduling.filters.volumes import VolumeConflict
from kubectl_gpudoctor.scheduling.replay import NodeFit, replay
from kubectl_gpudoctor.scheduling.state import Reason

STACK = "stack"
_PASSING = 0.1
_BY_DISCOVERY = re.compile(r"nvidia\.com/(?:cuda\.|gpu\.(?:product|memory|family|count|compute))")


class Obstacle(NamedTuple):
    """`cost` ranks the effort of removing it; `subject` tells it from others under the same rule."""

    rule: str
    subject: Hashable
    cost: float
    reason: Reason
    passes: bool = False  # It clears by itself.


@dataclass
class Group:
    """Nodes with the same obstacles. The first node is the closest, and `obstacles` are its own."""

    obstacles: list[Obstacle]
    nodes: list[Node] = field(default_factory=list)

    @property
    def cost(self) -> float:
        return sum(_PASSING if one.passes else one.cost for one in self.obstacles)

    @property
    def waits(self) -> bool:
        return all(one.passes for one in self.obstacles)


def _shortfall(case: Case, short: Shortfall, node: Node, faults: dict[str, list[Cause]]) -> tuple[str, float]:
    name = short.resource
    if name == "pods":
        return "too-many-pods", 4
    if short.requested <= short.allocatable:
        return ("gpus-busy", 5) if is_accelerator(name) else ("insufficient-cpu-memory", 3)
    if is_accelerator(name) and node.name in faults and not 0 < node.capacity(name) < short.requested:
        return STACK, 4 if faults[node.name] and faults[node.name][0].confidence == "certain" else 5.5
    if not short.allocatable and is_extended(name):
        return ("wrong-resource-name", 5.8) if other_name(case, name, node) else ("request-exceeds-node", 9)
    return "request-exceeds-node", 6


def _cost_of_tolerating(case: Case, taint: Taint, node: Node) -> float:
    """GPU nodes and the control plane are tainted to keep ordinary pods off: for one of those, they come last."""
    ordinary = not (case.wanted or case.pod.spec.resource_claims)
    if ordinary and (advertised(node) or taint.key.startswith("node-role.kubernetes.io/")):
        return 6.5
    return 1 if is_accelerator(taint.key) else 2


def _classify(case: Case, reason: Reason, node: Node, faults: dict[str, list[Cause]]) -> tuple[str, Hashable, float]:
    match reason:
        case Shortfall(name):
            rule, cost = _shortfall(case, reason, node, faults)
            return rule, (name, faults[node.name][0].rule) if rule == STACK and faults[node.name] else name, cost
        case Cordoned():
            return "node-unavailable", "cordon", 3
        case UntoleratedTaint(taint) if marks_unavailable(taint):
            return "node-unavailable", taint.key, 4.5
        case UntoleratedTaint(taint):
            return "missing-toleration", taint, _cost_of_tolerating(case, taint, node)
        case Mismatch() if never_matches(reason, case.pod.spec):
            return "invalid-affinity", reason, 1
        case Mismatch():
            return "selector-mismatch", reason, 1 if same_meaning(reason, node) else 3.5
        case EmptyTerms():
            return "invalid-affinity", reason, 1
        case PortTaken(port):
            return "host-port-conflict", port, 3
        case NoCompanion(key) | Repelled(key):
            return "pod-affinity-conflict", (isinstance(reason, Repelled), key), 3
        case Skewed(key):
            return "topology-spread", key, 2.5
        case VolumeConflict(claim, problem):
            return "volume-conflict", (claim, problem), 4
        case ClaimUnmet(claim, unmet):
            return "dra-claim-unmet", (claim, unmet), {"taken": 3, "too-few": 5, "no-match": 7}.get(unmet, 9)
    raise AssertionError(reason)


def _starting(case: Case, obstacle: Obstacle, node: Node, faults: dict[str, list[Cause]]) -> bool:
    if obstacle.rule == STACK:
        return bool(faults[node.name]) and faults[node.name][0].verdict == "waiting"
    if isinstance(obstacle.reason, Cordoned):
        return is_upgrading(node)
    starting = obstacle.rule == "node-unavailable" and bool(STARTING_TAINT.search(str(obstacle.subject)))
    return starting and is_joining(case.view, node)


def _not_labelled_yet(reason: Reason, node: Node, faults: dict[str, list[Cause]]) -> bool:
    """GPU Feature Discovery sets its labels only once the driver works."""
    by_discovery = isinstance(reason, Mismatch) and reason.key not in node.labels and _BY_DISCOVERY.match(reason.key)
    return bool(by_discovery) and bool(faults.get(node.name)) and not advertised(node)


def _closeness(case: Case, fit: NodeFit) -> tuple[float, str]:
    shorts = [one for one in fit.reasons if isinstance(one, Shortfall)]
    return sum(1 - max(one.allocatable - one.used, 0) / one.requested for one in shorts), fit.node.name


def rank(case: Case, fits: list[NodeFit], faults: dict[str, list[Cause]]) -> list[Group]:
    """`faults` has the nodes whose stack is broken; an empty list marks one that was not looked into."""
    later = replay(case.pod, case.later, [fit.node for fit in fits])
    groups: dict[Hashable, Group] = {}
    for now, then in sorted(zip(fits, later, strict=True), key=lambda pair: _closeness(case, pair[0])):
        node = now.node
        reasons, remaining = (
            [one for one in fit.reasons if not _not_labelled_yet(one, node, faults)] for fit in (now, then)
        )
        lasting = {_classify(case, reason, node, faults)[:2] for reason in remaining}
        found = {
            one[:2]: Obstacle(*one, reason) for reason in reasons if (one := _classify(case, reason, node, faults))
        }
        # If ending other work would bring a new obstacle, waiting is no way out.
        trades = not lasting <= found.keys()
        obstacles = [
            one._replace(passes=(key not in lasting and not trades) or _starting(case, one, node, faults))
            for key, one in found.items()
        ]
        obstacles.sort(key=lambda one: (one.passes, one.rule != STACK, one.rule != "node-unavailable"))
        key = tuple((one.rule, one.subject, one.passes, one.cost) for one in obstacles)
        groups.setdefault(key, Group(obstacles)).nodes.append(node)
    return sorted(groups.values(), key=lambda group: group.cost)
