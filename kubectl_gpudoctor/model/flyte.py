"""The facts kept from Flyte's configuration and from a FlyteWorkflow."""

from msgspec import Struct

from kubectl_gpudoctor.model.meta import Fields, Requirement
from kubectl_gpudoctor.model.pod import Affinity, Resources, Toleration
from kubectl_gpudoctor.model.quantity import Quantity


class DeviceClassSettings(Struct, rename="kebab", omit_defaults=True):
    resource_name: str = ""
    device_node_label: str = ""
    partition_size_node_label: str = ""


class Settings(Struct, rename="kebab", omit_defaults=True):
    """The keys of `plugins.k8s` that decide where a task's pod can run."""

    resource_tolerations: dict[str, list[Toleration]] = {}
    add_tolerations_for_extended_resources: list[str] = []
    default_tolerations: list[Toleration] = []
    default_node_selector: dict[str, str] = {}
    default_affinity: Affinity | None = None
    scheduler_name: str = ""
    interruptible_tolerations: list[Toleration] = []
    interruptible_node_selector: dict[str, str] = {}
    non_interruptible_node_selector_requirement: Requirement | None = None
    gpu_device_node_label: str = "k8s.amazonaws.com/accelerator"
    gpu_partition_size_node_label: str = "k8s.amazonaws.com/gpu-partition-size"
    gpu_resource_name: str = ""
    accelerator_device_classes: dict[str, DeviceClassSettings] = {}
    accelerator_devices: dict[str, str] = {}
    default_pod_template_name: str = ""
    pod_pending_timeout: str = ""
    default_cpus: Quantity = "1"
    default_memory: Quantity = "1024Mi"


class TaskNode(Fields):
    """One node of a FlyteWorkflow."""

    id: str
    task: str = ""
    phase: int = 0
    task_phase: int = 0
    message: str = ""
    override: Resources | None = None
    asks_accelerator: bool = False
