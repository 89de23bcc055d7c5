"""NodeUnschedulable and TaintToleration."""

from collections.abc import Iterator

from kubectl_gpudoctor.model.node import Node, Taint
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.scheduling.state import Cluster, NodeTest, Reason

CORDON = Taint("node.kubernetes.io/unschedulable", "", "NoSchedule")


class Cordoned(Reason, frozen=True):
    pass


class UntoleratedTaint(Reason, frozen=True):
    taint: Taint


def prepare(pod: Pod, cluster: Cluster) -> NodeTest:
    def test(node: Node) -> Iterator[Reason]:
        if node.spec.unschedulable and not pod.spec.tolerates(CORDON):
            yield Cordoned()
        for taint in node.hard_taints:
            if not pod.spec.tolerates(taint) and not (taint == CORDON and node.spec.unschedulable):
                yield UntoleratedTaint(taint)

    return test
