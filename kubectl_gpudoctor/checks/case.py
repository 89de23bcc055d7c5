"""What a check is given, and what it returns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from kubectl_gpudoctor.catalogue import Catalogue, Match
from kubectl_gpudoctor.model.accelerators import NVIDIA_GPU, is_accelerator, noun
from kubectl_gpudoctor.model.node import Node
from kubectl_gpudoctor.model.objects import Event
from kubectl_gpudoctor.model.pod import Container, Pod
from kubectl_gpudoctor.model.quantity import Amounts
from kubectl_gpudoctor.model.report import WORST_FIRST, Confidence, Evidence, Fix, Severity, Verdict
from kubectl_gpudoctor.model.resource import PodSet, Resource
from kubectl_gpudoctor.model.roles import node_environment
from kubectl_gpudoctor.model.snapshot import MoreToRead
from kubectl_gpudoctor.model.view import View
from kubectl_gpudoctor.model.words import clip
from kubectl_gpudoctor.scheduling.changes import Change
from kubectl_gpudoctor.scheduling.lifetimes import preempts
from kubectl_gpudoctor.scheduling.replay import NodeFit
from kubectl_gpudoctor.scheduling.requests import accelerators
from kubectl_gpudoctor.scheduling.state import Cluster

T = TypeVar("T")
R = TypeVar("R")
_GROUP_LABELS = ("ray.io/group", "training.kubeflow.org/replica-type", "jobset.sigs.k8s.io/replicatedjob-name")


@dataclass
class Plan:
    """Changes to make together, and what the replay found with them applied."""

    changes: list[Change]
    fits_on: list[str] = field(default_factory=list)
    outlook: str = ""  # Where it does not fit yet: what is still in the way.
    lead_in: str = ""


@dataclass
class Cause:
    """A finding before its fixes are worded. `tags` choose among the rule's fix texts, and `values` fill them."""

    rule: str
    message: str
    verdict: Verdict = "blocked"
    confidence: Confidence = "certain"
    severity: Severity = "error"
    evidence: list[Evidence] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    values: dict[str, str] = field(default_factory=dict)
    plans: list[Plan] = field(default_factory=list)
    fixes: list[Fix] = field(default_factory=list)

    def cite(self, source: str, detail: str) -> "Cause":
        self.evidence.append(Evidence(source, detail))
        return self

    def doubt(self) -> None:
        """It is `likely` at most."""
        if self.confidence == "certain":
            self.confidence = "likely"


@dataclass
class Outcome:
    """With no causes, `verdict` and `state` say it all; with causes, the worst error decides."""

    causes: list[Cause] = field(default_factory=list)
    verdict: Verdict = "unknown"
    state: str = ""
    fits: list[NodeFit] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def overall(self) -> Verdict:
        errors = [cause.verdict for cause in self.causes if cause.severity == "error"]
        return worst(errors) if errors else self.verdict


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=WORST_FIRST.index, default="healthy")


def matched(match: Match, source: str) -> Cause:
    rule, signature = match.rule, match.signature
    cause = Cause(rule.id, signature.cause or f"{rule.title}.", signature.verdict or rule.verdict, signature.confidence)
    cause.tags.update(signature.tag.split())
    return cause.cite(source, clip(match.line, around=match.phrase))


def each(items: Iterable[T], check: Callable[[T], R]) -> list[R]:
    """Lets every item ask for its reads before any is waited for, so that they go out in one round."""
    results, pending = [], None
    for item in items:
        try:
            results.append(check(item))
        except MoreToRead as more:
            pending = more
    if pending:
        raise pending
    return results


class Context:
    """What all the cases of one diagnosis share."""

    def __init__(self, view: View, catalogue: Catalogue, platform: str = "") -> None:
        self.view = view
        self.catalogue = catalogue
        self.platform = platform
        self.cluster = Cluster(view)
        self.memo: dict[Any, Any] = {}

    def environment(self, node: Node | None = None) -> set[str]:
        nodes = [node] if node else self.view.snapshot.nodes[:5]
        return {*self.view.snapshot.environment, *(tag for one in nodes for tag in node_environment(one))}


def _nobody(pod: Pod) -> bool:
    return False


@dataclass
class Case:
    """One pod, or the pod that a template would make. `owners` runs from the nearest to the top."""

    context: Context
    pod: Pod
    owners: list[Resource] = field(default_factory=list)
    exists: bool = True
    tags: set[str] = field(default_factory=set)
    pod_set: PodSet | None = None
    placed: Cluster | None = None  # The cluster with earlier replicas on it.
    replicas_before: int = 0
    awaited_by: Callable[[Pod], bool] = field(default=_nobody)  # Pods that cannot end before this one has run.

    @property
    def view(self) -> View:
        return self.context.view

    @property
    def cluster(self) -> Cluster:
        return self.placed or self.context.cluster

    def preempts(self, holder: Pod) -> bool:
        return self.default_scheduler and preempts(self.pod, holder)

    @property
    def is_awaited(self) -> bool:
        return self.awaited_by is not _nobody

    def outlasts(self, holder: Pod) -> bool:
        """Whether this pod gets the holder's place by waiting."""
        return self.preempts(holder) or (self.cluster.ends(holder) and not self.awaited_by(holder))

    @property
    def later(self) -> Cluster:
        """The cluster that this pod finds if it waits."""
        if not self.is_awaited and self.pod.spec.priority <= self.cluster.lowest_priority:
            return self.cluster.later
        return self.cluster.only(lambda holder: not self.outlasts(holder))

    @property
    def ref(self) -> str:
        return f"pod/{self.pod.name}" if self.exists or not self.owners else self.owners[-1].ref

    @cached_property
    def wanted(self) -> Amounts:
        return accelerators(self.pod)

    @property
    def resource(self) -> str:
        return next(iter(self.wanted), NVIDIA_GPU)

    @property
    def noun(self) -> str:
        return noun(self.resource)

    @property
    def main_container(self) -> Container:
        containers = self.pod.spec.containers or [Container("main")]
        named = self.pod.metadata.annotations.get("primary_container_name")
        asking = [one for one in containers if any(map(is_accelerator, one.resources.asked))]
        return next((one for one in containers if one.name in (named, "primary")), (asking or containers)[0])

    @property
    def events(self) -> list[Event]:
        return self.view.events(self.pod) if self.exists else []

    @property
    def default_scheduler(self) -> bool:
        return self.pod.spec.scheduler_name in ("", "default-scheduler")

    @cached_property
    def home(self) -> tuple[Resource, PodSet] | None:
        """The object that the user edits, and the template in it that makes this pod."""
        names = {container.name for container in self.pod.spec.containers}
        group = next((self.pod.labels[key] for key in _GROUP_LABELS if key in self.pod.labels), "")
        group = "head" if self.pod.labels.get("ray.io/node-type") == "head" else group
        for owner in reversed(self.owners):
            alike = [one for one in owner.pod_sets if names & {c.name for c in one.template.spec.containers}]
            if alike:
                named = (one for one in alike if one is self.pod_set or (group and one.name.lower() == group.lower()))
                return owner, next(named, alike[-1])
        return None
