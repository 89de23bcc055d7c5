"""`fit --ray`, and our accelerator names against the real ray package."""

import pytest

from kubectl_gpudoctor.model.errors import GpudoctorError
from kubectl_gpudoctor.platforms.ray.demand import HARDWARE, parse_demand
from kubectl_gpudoctor.platforms.ray.groups import ray_type
from tests.platforms.sdk import ask_sdk
from tests.support import objects
from tests.support.scenario import outline, staged

TPU = "google.com/tpu"
# A demand, its verdict, and words of the answer.
DEMANDS = [
    ("num_gpus=0.5", "healthy", "`big`"),
    ('num_gpus=2, accelerator_type="A100"', "healthy", "`big`"),
    ("num_gpus=4", "blocked", "num_gpus=2"),
    ('num_gpus=1, accelerator_type="H100"', "blocked", "accelerator_type='A100'"),
    ('num_gpus=1, accelerator_type="A100-80G"', "blocked", "Ray detects `A100`"),
    ('resources={"licence": 2}', "healthy", "`big`"),
    ('resources={"scanner": 2}', "blocked", "rayStartParams"),
    ("num_gpus=1, memory=1e12", "blocked", "memory"),
    ('resources={"TPU": 4}, accelerator_type="TPU-V4"', "healthy", "`slice`"),
    ("GpuAcceleratorConfig(device_count=8, gpu_model=HardwareType.NVIDIA_A100)", "blocked", "device_count=2"),
    ("TpuAcceleratorConfig(tpu_version=HardwareType.GOOGLE_TPU_V4)", "blocked", "never the bare resource"),
    ('TpuAcceleratorConfig(tpu_version="v4-8")', "healthy", "`slice`"),
    ("CpuAcceleratorConfig(core_count=4)", "healthy", "CPU 4"),
    ("CpuAcceleratorConfig(core_count=64)", "blocked", "core_count=4"),
]


def test_demands_on_a_cluster(cluster):
    big = {"gpus": 2, "asks": {"cpu": 4, "memory": "8Gi"}}
    tpu = {"gpus": 4, "resource": TPU, "asks": {"cpu": 4}}
    tpu["selects"] = {"cloud.google.com/gke-tpu-accelerator": "tpu-v4-podslice"}
    groups = [
        {
            "groupName": "big",
            "rayStartParams": {"resources": '"{\\"licence\\": 2}"'},
            "template": objects.template(**big),
        },
        {"groupName": "slice", "template": objects.template(**tpu)},
    ]
    worker = {"owner": "RayCluster/lab", "state": "running"}
    made = [
        {"node": "gpu-1", "gpus": 2, "labels": {"nvidia.com/gpu.product": "NVIDIA-A100-SXM4-80GB"}},
        {"node": "tpu-1", "gpus": 4, "resource": TPU, "labels": tpu["selects"]},
        {"apiVersion": "ray.io/v1", "kind": "RayCluster", "name": "lab", "spec": {"workerGroupSpecs": groups}},
        {"pod": "lab-big", "labels": {"ray.io/group": "big"}, **worker, **big},
        {"pod": "lab-slice", "labels": {"ray.io/group": "slice"}, **worker, **tpu},
    ]
    with staged(cluster, {"objects": made}) as stage:
        for demand, verdict, words in DEMANDS:
            report = stage.report("fit", "raycluster/lab", "--ray", demand)
            assert outline(report) == [(verdict, ["ray-demand-unmet"] * (verdict == "blocked"))], demand
            (diagnosis,) = report["diagnoses"]
            snippets = [fix["snippet"] for finding in diagnosis["findings"] for fix in finding["fixes"]]
            assert words in " ".join([str(diagnosis), *snippets]), diagnosis


@pytest.mark.parametrize(
    "text",
    [
        "num_gpus=open('ran', 'w')",
        "open('ran', 'w').close()",
        "num_gpus=1) or open('ran', mode='w'",
        "**dict(num_gpus=1)",
        "num_gpus=" + "[" * 500,
        "num_gpus=9**9**9",
        "num_gpus=1.5",
        "num_gpus=-1",
        "num_gpu=1",
        "resources=[1]",
        "TpuAcceleratorConfig()",
        "gpu_model=HardwareType.NVIDIA_Z1",
    ],
)
def test_other_text_is_refused_and_never_run(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(GpudoctorError, match="--ray"):
        parse_demand(text)
    assert not list(tmp_path.iterdir())


def test_names_are_those_of_the_real_ray():
    cards = ["Tesla T4", "NVIDIA A10G", "NVIDIA A100-SXM4-80GB", "NVIDIA H100 80GB HBM3", "NVIDIA L4", "NVIDIA L40S"]
    script = """
from ray.util.accelerators import accelerators
from ray._private.accelerators.nvidia_gpu import NvidiaGPUAcceleratorManager as manager
names = [value for name, value in vars(accelerators).items() if name[0].isupper() and isinstance(value, str)]
answer = names, [manager._gpu_name_to_accelerator_type(card) for card in given]
"""
    names, detected = ask_sdk(script, cards)
    assert set(HARDWARE.values()) <= set(names)
    assert [ray_type(card.replace(" ", "-")) for card in cards] == detected
