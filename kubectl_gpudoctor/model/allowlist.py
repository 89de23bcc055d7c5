"""The only facts kept from environment variables and annotations.

A name on the list is not enough, since anyone can put a secret under any name: each value is reduced to a known
form or dropped. Reducing twice changes nothing, so saved snapshots pass through again.
"""

import re
from collections.abc import Callable

from kubectl_gpudoctor.model.scrub import scrub

Reducer = Callable[[str], str | None]


def _shaped(pattern: str) -> Reducer:
    form = re.compile(pattern)
    return lambda value: value if form.fullmatch(value) and scrub(value) == value else None


def _mentions(*words: str) -> Reducer:
    return lambda value: ",".join(word for word in words if word in value) or "other"


def _visible_devices(value: str) -> str:
    return value if value in ("", "-1", "none", "void", "all", "NoDevFiles") else "some"


_name = _shaped(r"[a-z0-9][a-z0-9.-]{0,252}")
_number = _shaped(r"-?[0-9.]{1,20}[A-Za-z]{0,2}")
_models = _shaped(r"[\w ,-]{1,128}")

ENV: dict[str, Reducer] = {
    "CUDA_VISIBLE_DEVICES": _visible_devices,
    "NVIDIA_VISIBLE_DEVICES": _visible_devices,
    "LD_LIBRARY_PATH": _mentions("/usr/local/nvidia/lib64", "/compat", "/stubs"),
    "DEVICE_LIST_STRATEGY": _mentions("envvar", "volume-mounts", "cdi-cri", "cdi-annotations"),
    "CONTAINERD_SOCKET": _mentions("k3s", "microk8s"),
    "FLYTE_AWS_ENDPOINT": _mentions("flyte-sandbox-minio", "rustfs-svc"),
    "FLYTE_INTERNAL_TASK_NAME": _shaped(r"[A-Za-z_][\w.-]{0,199}"),
    "FLYTE_ATTEMPT_NUMBER": _number,
    "RUNAI_GPU_MEMORY_LIMIT": _number,
}

ANNOTATIONS: dict[str, Reducer] = {
    "primary_container_name": _name,
    "deployment.kubernetes.io/revision": _number,
    "meta.helm.sh/release-name": _name,
    "kubernetes.io/limit-ranger": lambda value: "set",
    "scheduler.alpha.kubernetes.io/node-selector": _shaped(r"[\w./=,-]{1,512}"),
    "volume.kubernetes.io/selected-node": _name,
    "pv.kubernetes.io/bind-completed": lambda value: "yes",
    "gpu-fraction": _number,
    "gpu-memory": _number,
    "gpu-fraction-num-devices": _number,
    "gpu-portion-limit": _number,
    # HAMi's requests are kept here while the replay runs.
    **dict.fromkeys(
        ("nvidia.com/gpumem", "nvidia.com/gpumem-percentage", "nvidia.com/gpucores"), _shaped(r"[0-9]{1,19}")
    ),
    "pod-group-name": _name,
    "scheduling.k8s.io/group-name": _name,
    "nvidia.com/use-gputype": _models,
    "nvidia.com/nouse-gputype": _models,
    "hami.io/vgpu-devices-allocated": _shaped(r"(?:[\w-]{1,64},\w{1,16},[0-9]{1,9},[0-9]{1,3}:|;){0,256}"),
    "hami.io/node-nvidia-register": _shaped(r'[\w ,:.{}()/+\[\]"\n-]{1,16384}'),
}
_GPU_MEMORY = re.compile(r"nvidia\.com/container\.[a-z0-9-]{1,63}\.gpu-memory\.(?:request|limit)")


def annotations(raw: dict[str, str]) -> dict[str, str]:
    kept = {}
    for key, value in raw.items():
        reduce = ANNOTATIONS.get(key) or (_number if _GPU_MEMORY.fullmatch(key) else None)
        if reduce and (fact := reduce(value)) is not None:
            kept[key] = fact
    return kept
