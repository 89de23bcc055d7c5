"""`explain` on what people paste."""

import pytest

from tests.support.scenario import named, outline, report_of, run, staged

GPU = "1 Insufficient nvidia.com/gpu"
NO_GPU_FIRST = ["no-gpu-nodes", "device-plugin-missing", "gpus-busy", "request-exceeds-node"]


def explained(text, *flags):
    return outline(report_of("explain", text, *flags))[0]


@pytest.mark.parametrize(
    "text",
    [
        "Unschedulable:0/1 nodes are available: 1 Insufficient <http://nvidia.com/gpu|nvidia.com/gpu>.",
        f"0/1 nodes are available: {GPU}. preemption: 0/1 nodes are available: "
        "1 No preemption victims found for incoming pod..",
        f"Warning  FailedScheduling  2m (x3 over 9m)  default-scheduler  0/1 nodes are\n   available: {GPU}.",
        "Ann [10:02 AM]\nit says “0/1 nodes are available: "
        f"{GPU}” and nothing else\nBo [10:05 AM]\nhm, 2 of us have that",
    ],
)
def test_a_bare_shortage_is_ranked_and_never_guessed(text):
    assert explained(text) == ("unknown", NO_GPU_FIRST)
    assert "kubectl gpudoctor" in run("explain", text)[1]


@pytest.mark.parametrize(
    ("text", "verdict", "rule"),
    [
        (
            "0/1 nodes are available: 1 node(s) had taint {nvidia.com/gpu: present}, that the pod didn't tolerate.",
            "blocked",
            "missing-toleration",
        ),
        (
            "0/2 nodes are available: 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: x",
            "blocked",
            "missing-toleration",
        ),
        (
            "0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.",
            "blocked",
            "node-unavailable",
        ),
        (
            "0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.",
            "blocked",
            "selector-mismatch",
        ),
        ("0/3 nodes are available: 3 node(s) had volume node affinity conflict.", "blocked", "volume-conflict"),
        ('0/3 nodes are available: persistentvolumeclaim "data" not found. not found', "blocked", "volume-conflict"),
        (f"0/2 nodes are available: {GPU}, 1 node(s) had untolerated taint(s).", "unknown", "missing-toleration"),
        ("0/1 nodes are available: 1 Insufficient memory.", "unknown", "insufficient-cpu-memory"),
        (
            f"0/1 nodes are available: {GPU}. preemption: 0/1 nodes are available: "
            "1 Preemption is not helpful for scheduling.",
            "blocked",
            "no-gpu-nodes",
        ),
        (f"I ran flytectl demo start and get 0/1 nodes are available: {GPU}.", "blocked", "no-gpu-nodes"),
        ("failed to get sandbox runtime: no runtime for “nvidia” is configured", "blocked", "nvidia-runtime-missing"),
        (
            f"0/1 nodes are available: {GPU}.\nthe plugin says\nE0101 Incompatible platform detected",
            "blocked",
            "nvidia-runtime-not-used",
        ),
        (
            "2026-01-02T03:04:05Z torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 GiB",
            "failed",
            "cuda-out-of-memory",
        ),
        ("RuntimeError: Found no NVIDIA driver on your system.", "failed", "gpu-not-visible"),
        (
            'pods "a" is forbidden: exceeded quota: gpus, requested: requests.nvidia.com/gpu=1',
            "unknown",
            "quota-exceeded",
        ),
    ],
)
def test_the_first_cause(text, verdict, rule):
    found = explained(text)
    assert (found[0], found[1][:1]) == (verdict, [rule])


@pytest.mark.parametrize("text", ["good morning, is anybody there?", "conda: environment not found"])
def test_text_that_means_nothing_is_said_to(text):
    code, out, _ = run("explain", text)
    assert code == 2 and "Nothing in this text is recognised" in out


@pytest.mark.parametrize(
    "name",
    [
        "taint",
        "too-many-gpus",
        "cordoned",
        "selector-case",
        "typo",
        "f11-secret-key",
        "missing-claim",
        "zone-anti-affinity",
        "healthy",
    ],
)
def test_real_describe_output_gives_the_live_cause(cluster, name):
    scenario = named(name)
    with staged(cluster, scenario) as stage:
        cluster.wait(lambda: cluster.list("Event"), "an event")
        text = cluster.kubectl("describe", "pods,nodes", "-n", stage.namespace).stdout
    verdict, rules = explained(text)
    assert rules[:1] == scenario.get("rules", [])[:1]
    assert verdict in (scenario["verdict"], "unknown" if name == "zone-anti-affinity" else None)


def test_a_real_event_table_on_stdin(cluster):
    with staged(cluster, named("taint")):
        table = cluster.wait(lambda: cluster.kubectl("get", "events").stdout, "an event")
    done = cluster.gpudoctor("explain", "-", input=table)
    assert done.returncode == 1 and "missing-toleration" in done.stdout
