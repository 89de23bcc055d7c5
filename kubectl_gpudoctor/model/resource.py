"""Any object without a struct of its own: workloads, and the platforms' custom resources."""

from typing import Any, TypeVar

import msgspec

from kubectl_gpudoctor.model.meta import Condition, Fields, Object, qualify
from kubectl_gpudoctor.model.pod import Pod

T = TypeVar("T")


class PodSet(Fields):
    """A pod template somewhere in an object, and how many pods it asks for."""

    path: str
    template: Pod
    name: str = ""
    replicas: int = 1


class Resource(Object):
    api_version: str = ""
    kind: str = ""
    pod_sets: list[PodSet] = []
    conditions: list[Condition] = []
    facts: dict[str, Any] = {}  # The allow-listed part of the object, in its own shape.
    role: str = ""

    @property
    def qualified_kind(self) -> str:
        return qualify(self.kind, self.api_version)

    @property
    def ref(self) -> str:
        return f"{self.kind.lower()}/{self.name}"

    @property
    def kubectl_ref(self) -> str:
        """Its name on a command line, with the API group unless kubectl is sure to pick the right one."""
        built_in = "." not in self.api_version
        return self.ref if built_in else f"{self.qualified_kind.lower()}/{self.name}"

    def get(self, path: str, shape: type[T], default: T) -> T:
        """A fact by dotted path; the default if it is absent or has another shape."""
        value: Any = self.facts
        for step in path.split("."):
            if not isinstance(value, dict) or step not in value:
                return default
            value = value[step]
        try:
            return msgspec.convert(value, shape, strict=False)
        except msgspec.ValidationError:
            return default

    def text(self, path: str) -> str:
        return self.get(path, str, "")

    @property
    def ended(self) -> str:
        """`Complete`, `Failed`, or nothing while it may still run. Each operator says it in a place of its own."""
        states = {one.type for one in self.conditions if one.status == "True"}
        states |= {self.text("status.state.phase"), self.text("status.jobDeploymentStatus")}
        if states & {"Complete", "Completed", "Succeeded"}:
            return "Complete"
        return "Failed" if states & {"Failed", "ValidationFailed", "Aborted", "Terminated"} else ""

    @property
    def suspended(self) -> bool:
        return any(self.get(path, bool, False) for path in ("spec.suspend", "spec.runPolicy.suspend"))

    def holds(self, wanted: str, status: str = "True") -> Condition | None:
        return next((each for each in self.conditions if each.type == wanted and each.status == status), None)
