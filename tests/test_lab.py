"""The lab does what the other tests rely on."""

import pytest

from tests.support.device_plugin import DevicePlugin


def pod(cluster, name, script, limits=None, **spec):
    container = {"name": "main", "image": cluster.image, "command": ["sh", "-c", script]}
    container["resources"] = {"limits": limits or {}}
    spec = {"restartPolicy": "Never", "containers": [container], **spec}
    cluster.create({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})


def ended(cluster, name):
    cluster.wait(lambda: cluster.get("Pod", name)["status"]["phase"] in ("Succeeded", "Failed"), f"{name} to end")
    return cluster.get("Pod", name)["status"]


def test_reset_empties_the_cluster(cluster):
    template = {"spec": {"restartPolicy": "Never", "containers": [{"name": "main", "image": "none"}]}}
    cluster.create({"kind": "Job", "metadata": {"name": "train"}, "spec": {"template": template}}, "ml")
    cluster.create({"kind": "Node", "metadata": {"name": "held", "finalizers": ["example.com/hold"]}})
    cluster.wait(lambda: cluster.list("Pod", "ml"), "the Job's pod")
    cluster.reset()
    assert [*cluster.list("Pod"), *cluster.list("Job"), *cluster.list("Node")] == []


@pytest.mark.kubelet
def test_logs_and_oom_kills_are_real(node_cluster):
    pod(node_cluster, "hungry", "echo eating; sleep 1; exec dd if=/dev/zero of=/dev/null bs=200M", {"memory": "32Mi"})
    assert ended(node_cluster, "hungry")["containerStatuses"][0]["state"]["terminated"]["reason"] == "OOMKilled"
    assert node_cluster.kubectl("logs", "hungry").stdout == "eating\n"


@pytest.mark.kubelet
@pytest.mark.parametrize(
    ("handler", "complaint"),
    [("nvidia", 'no runtime for "nvidia"'), ("nvidia-nobinary", "nvidia-container-runtime: no such file")],
)
def test_nvidia_handlers_are_broken(lab_node, handler, complaint):
    lab_node.create({"kind": "RuntimeClass", "metadata": {"name": handler}, "handler": handler})
    pod(lab_node, handler, "true", runtimeClassName=handler)
    assert lab_node.wait(lambda: [e for e in lab_node.list("Event") if complaint in e["message"]], complaint)


@pytest.mark.kubelet
def test_stand_in_plugin_advertises_allocates_and_refuses(lab_node):
    resource = "example.com/device"

    def counts():
        status = lab_node.get("Node", lab_node.node)["status"]
        return status["capacity"].get(resource), status["allocatable"].get(resource)

    with DevicePlugin(healthy=4, resource=resource) as plugin:
        lab_node.wait(lambda: counts() == ("4", "4"), "four devices")
        plugin.set_health(1, 3)
        lab_node.wait(lambda: counts() == ("4", "1"), "one healthy device")
        pod(lab_node, "given", "echo $NVIDIA_VISIBLE_DEVICES", {resource: "1"})
        ended(lab_node, "given")
        assert lab_node.kubectl("logs", "given").stdout == "GPU-0\n"

        plugin.set_health(4)
        lab_node.wait(lambda: counts() == ("4", "4"), "the devices to recover")
        plugin.refuse = "out of order"
        pod(lab_node, "refused", "true", {resource: "3"})
        assert "out of order" in ended(lab_node, "refused")["message"]
    lab_node.wait(lambda: counts() == ("4", "0"), "the devices to go")
