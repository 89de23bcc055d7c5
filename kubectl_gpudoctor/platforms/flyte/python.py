"""A task's declaration in its SDK's Python, for the pod that it should become."""

import json
import keyword
import re
from dataclasses import dataclass, field

from kubectl_gpudoctor.model.pod import Toleration

_DEVICE_CLASSES = {"NVIDIA_GPU": "GPU", "GOOGLE_TPU": "TPU", "AMAZON_NEURON": "NEURON"}


@dataclass
class Declaration:
    name: str
    sizes: dict[str, tuple[str, str]] = field(default_factory=dict)  # By Kubernetes name: request and limit.
    count: int = 0
    kind: str = "NVIDIA_GPU"
    device: str = ""
    partition: str = ""
    shared_memory: bool = False
    raw_resource: tuple[str, int] | None = None  # A name that the SDK cannot ask for.
    tolerations: list[Toleration] = field(default_factory=list)
    node_selector: dict[str, str] = field(default_factory=dict)
    runtime_class: str = ""


def _call(function: str, **arguments: str) -> str:
    return f"{function}({', '.join(f'{name}={value}' for name, value in arguments.items() if value)})"


def _quoted(text: str) -> str:
    return json.dumps(text) if text else ""


def _pod_template(wanted: Declaration, maker: str) -> tuple[list[str], str]:
    """Its import, and the argument."""
    container = 'V1Container(name="primary")'
    if wanted.raw_resource:
        name, size = wanted.raw_resource
        requests = {key: request for key, (request, _) in wanted.sizes.items()} | {name: str(size)}
        limits = {key: limit or request for key, (request, limit) in wanted.sizes.items()} | {name: str(size)}
        figures = f"\n            requests={json.dumps(requests)},\n            limits={json.dumps(limits)}"
        container = f'V1Container(name="primary", resources=V1ResourceRequirements({figures}))'
    tolerations = [
        _call(
            "V1Toleration",
            key=_quoted(one.key),
            operator=_quoted(one.operator),
            value=_quoted(one.value),
            effect=_quoted(one.effect),
        )
        for one in wanted.tolerations
    ]
    fields = {
        "tolerations": f"[{', '.join(tolerations)}]" if tolerations else "",
        "node_selector": json.dumps(wanted.node_selector) if wanted.node_selector else "",
        "runtime_class_name": _quoted(wanted.runtime_class),
    }
    if not (wanted.raw_resource or any(fields.values())):
        return [], ""
    lines = "".join(
        f"\n        {name}={value}," for name, value in ({"containers": f"[{container}]"} | fields).items() if value
    )
    text = f"{maker}(pod_spec=V1PodSpec({lines}\n    ))"
    used = [
        name for name in ("V1Container", "V1PodSpec", "V1ResourceRequirements", "V1Toleration") if f"{name}(" in text
    ]
    return [f"from kubernetes.client import {', '.join(used)}  # pip install kubernetes"], text


def _block(opening: str, arguments: dict[str, str]) -> str:
    given = [f"{name}={value}" for name, value in arguments.items() if value]
    short = f"{opening}({', '.join(given)})"
    return short if len(short) <= 66 else opening + "(" + "".join(f"\n    {one}," for one in given) + "\n)"


def _flytekit(wanted: Declaration, function: str) -> str:
    imports, template = _pod_template(wanted, "PodTemplate")
    names = {"cpu": "cpu", "memory": "mem", "ephemeral-storage": "ephemeral_storage"}
    requests = {names[key]: _quoted(request) for key, (request, _) in wanted.sizes.items()}
    limits = {names[key]: _quoted(limit or request) for key, (request, limit) in wanted.sizes.items()}
    gpu = {"gpu": _quoted(str(wanted.count))} if wanted.count else {}
    arguments = {}
    # Any `requests=` would wipe the resources of the pod template.
    if not wanted.raw_resource and (requests or gpu):
        arguments["requests"] = _call("Resources", **requests, **gpu)
        arguments["limits"] = _call("Resources", **limits, **gpu) if limits != requests else ""
    if wanted.device and wanted.count:
        module = "from flytekit.extras.accelerators import"
        card = (
            {"nvidia-tesla-a100": "A100", "nvidia-a100-80gb": "A100_80GB"}.get(wanted.device)
            if wanted.partition
            else None
        )
        imports.insert(0, f"{module} {card or 'GPUAccelerator'}")
        partition = re.sub(r"\W", "_", wanted.partition)
        arguments["accelerator"] = (
            f"{card}.partition_{partition}" if card else f"GPUAccelerator({_quoted(wanted.device)})"
        )
    arguments |= {"shared_memory": "True" if wanted.shared_memory else "", "pod_template": template}
    used = [*(["PodTemplate"] if template else []), *(["Resources"] if "requests" in arguments else []), "task"]
    return "\n".join(
        [f"from flytekit import {', '.join(used)}", *imports, _block("@task", arguments), f"def {function}(): ..."]
    )


def _flyte(wanted: Declaration, function: str) -> str:
    imports, template = _pod_template(wanted, "flyte.PodTemplate")
    names = {"cpu": "cpu", "memory": "memory", "ephemeral-storage": "disk"}
    sizes = {
        names[key]: f"({_quoted(request)}, {_quoted(limit)})"
        if limit not in ("", request) and key != "ephemeral-storage"
        else _quoted(request)
        for key, (request, limit) in wanted.sizes.items()
    }
    gpu = str(wanted.count or "")
    if wanted.count and (wanted.device or wanted.kind != "NVIDIA_GPU"):
        kind = _quoted(_DEVICE_CLASSES.get(wanted.kind, wanted.kind))
        gpu = _call(
            "flyte.Device",
            quantity=gpu,
            device_class=kind,
            device=_quoted(wanted.device),
            partition=_quoted(wanted.partition),
        )
    resources = _call("flyte.Resources", **sizes, gpu=gpu, shm='"auto"' if wanted.shared_memory else "")
    arguments = {
        "name": _quoted(function),
        "resources": "" if wanted.raw_resource else resources,
        "pod_template": template,
    }
    return "\n".join(["import flyte", *imports, _block("env = flyte.TaskEnvironment", arguments)])


def declare(generation: int, wanted: Declaration) -> str:
    function = re.sub(r"\W", "_", wanted.name.rpartition(".")[2], flags=re.ASCII).lower()
    function = (
        function if function.isidentifier() and not keyword.iskeyword(function) and function != "task" else "my_task"
    )
    return (_flytekit if generation == 1 else _flyte)(wanted, function)
