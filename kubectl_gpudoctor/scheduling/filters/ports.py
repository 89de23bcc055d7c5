"""NodePorts."""

from collections.abc import Iterator

from kubectl_gpudoctor.model.node import Node
from kubectl_gpudoctor.model.pod import Pod, Port
from kubectl_gpudoctor.scheduling.state import Cluster, NodeTest, Reason, passes


class PortTaken(Reason, frozen=True):
    port: int
    protocol: str
    holder: tuple[str, str]


def host_ports(pod: Pod) -> list[Port]:
    lasting = pod.spec.containers + [each for each in pod.spec.init_containers if each.restart_policy == "Always"]
    return [port for container in lasting for port in container.ports if port.host_port > 0]


def _clash(ours: Port, theirs: Port) -> bool:
    addresses = {ours.host_ip or "0.0.0.0", theirs.host_ip or "0.0.0.0"}
    same_address = len(addresses) == 1 or "0.0.0.0" in addresses
    return same_address and (ours.host_port, ours.protocol) == (theirs.host_port, theirs.protocol)


def prepare(pod: Pod, cluster: Cluster) -> NodeTest:
    wanted = host_ports(pod)

    def test(node: Node) -> Iterator[Reason]:
        for port in wanted:
            for other in cluster.pods(node.name) + cluster.nominated(node.name, pod):
                if any(_clash(port, taken) for taken in host_ports(other)):
                    yield PortTaken(port.host_port, port.protocol, other.key)
                    break

    return test if wanted else passes
