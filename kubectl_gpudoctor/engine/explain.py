"""`explain`: the same rules on pasted text, with no cluster."""

import re

from kubectl_gpudoctor.catalogue import Match, Place
from kubectl_gpudoctor.checks.case import Cause, Context, Outcome, matched
from kubectl_gpudoctor.checks.scheduling.from_message import causes_from
from kubectl_gpudoctor.checks.stack.plugin_pod import class_values
from kubectl_gpudoctor.engine.findings import diagnosis_of, plain_diagnosis
from kubectl_gpudoctor.engine.judge import judge_pods
from kubectl_gpudoctor.model.report import SUREST_FIRST, Diagnosis, Fix, Ref
from kubectl_gpudoctor.model.snapshot import LOG, Log, Read
from kubectl_gpudoctor.model.words import clip
from kubectl_gpudoctor.scheduling.message import SchedulerMessage, parse_message

TEXT = Ref("Text", "", "")
_EVERY_PLACE: list[Place] = [
    "event",
    "admission",
    "create",
    "queue",
    "plugin-log",
    "driver-log",
    "stack-log",
    "ray-log",
    "log",
]
_MOST_CAUSES = 5
_SETTINGS = {
    "sandbox": r"flytectl (?:demo|sandbox)|flyte[- ]sandbox",
    "devbox": r"devbox",
    "k3d": r"k3d",
    "k3s": r"k3s",
    "minikube": r"minikube",
    "microk8s": r"microk8s",
    "gke": r"gke",
    "eks": r"eks",
    "aks": r"aks",
    "valohai": r"valohai|vh (?:execution|pipeline)",
}
_RIVALS = {
    "no-nvml": (
        ("driver-not-ready", "Or the node has no working NVIDIA driver."),
        ("no-gpu-nodes", "Or the node has no GPU: a plugin on a CPU node logs the same."),
    ),
    "no-driver": (
        ("gpu-not-requested", "It may ask for no GPU."),
        ("nvidia-runtime-not-used", "Or it runs under plain runc, as on k3s without `runtimeClassName: nvidia`."),
    ),
}
_NEXT = Fix("user", "With access to the cluster, this names the cause.", "kubectl gpudoctor -A", purpose="decide")


def _from_signatures(matches: list[Match]) -> list[Cause]:
    causes = []
    for match in [one for one in matches if not one.signature.weak] or matches:
        cause = matched(match, "text")
        # Text alone cannot rule out the look-alikes that the objects would.
        cause.confidence = (
            "possible" if match.signature.weak else "likely" if cause.confidence == "certain" else cause.confidence
        )
        cause.tags |= {"nvidia", "plugin"} if "no-nvml" in cause.tags else {"nvidia"}
        causes.append(cause)
        for rule, message in (rival for tag in sorted(cause.tags) for rival in _RIVALS.get(tag, ())):
            causes.append(
                Cause(rule, message, cause.verdict, "possible", "warning", list(cause.evidence), {"nvidia", "unread"})
            )
    return causes


def _scheduler_message(text: str) -> SchedulerMessage | None:
    """A message that ends with its line is read alone, so that the next line of a chat cannot run into it."""
    line = next((one for one in reversed(text.split("\n")) if "nodes are" in one), "")
    return (parse_message(line) if line.rstrip().endswith(".") else None) or parse_message(text)


def _from_text(context: Context, text: str, tags: set[str]) -> Outcome:
    matches = context.catalogue.match(_EVERY_PLACE, text)
    # Valohai's phrases are anybody's, unless the text or the user names it.
    causes = _from_signatures([one for one in matches if one.rule.id != "valohai-environment" or "valohai" in tags])
    message = _scheduler_message(text)
    if message and (ranked := causes_from(message)):
        if "sandbox" in tags and any(one.rule == "no-gpu-nodes" for one in ranked):
            sandbox = Cause("no-gpu-nodes", "The Flyte sandbox passes no GPU through.", confidence="likely")
            ranked = [sandbox.cite("text", clip(message.text))]
        # A named fault explains the scheduler's message better than our guesses from it.
        causes += [one for one in ranked if not causes or one.confidence != "possible"]
    unique: dict[str, Cause] = {}
    for cause in sorted(causes, key=lambda one: SUREST_FIRST.index(one.confidence)):
        cause.tags |= tags
        cause.values = {"probe": "nvidia-smi -L"} | class_values("nvidia") | cause.values
        unique.setdefault(cause.rule, cause)
    outcome = Outcome(list(unique.values())[:_MOST_CAUSES])
    if outcome.causes:
        outcome.causes[0].fixes.append(_NEXT)
    else:
        outcome.state = "nothing in this text is recognised"
        outcome.notes.append("Paste the output of `kubectl describe pod NAME`, or the last lines of the failing log.")
    return outcome


def explain(context: Context) -> list[Diagnosis]:
    snapshot = context.view.snapshot
    text = "\n".join(log.text for log in snapshot.logs if not log.pod)
    lowered = text.lower()
    tags = {tag for tag, pattern in _SETTINGS.items() if re.search(rf"\b(?:{pattern})\b", lowered)} | {context.platform}
    snapshot.environment = sorted(tags & {"sandbox", "devbox"})
    # A log pasted beside one pod is taken for that pod's.
    for pod in snapshot.pods if len(snapshot.pods) == 1 else ():
        for status in (one for one in pod.status.all_containers if one.crash):
            known = "\n".join(line for line in text.split("\n") if context.catalogue.matters(line))
            snapshot.logs.append(Log(pod.namespace, pod.name, status.name, known))
            context.view.assume(Read(LOG, pod.namespace, pod.name, container=status.name))
    judged = [
        one
        for one in judge_pods(context, snapshot.pods, tags)
        if one.outcome.causes or one.outcome.overall != "unknown"
    ]
    loose = _from_text(context, text, tags)
    found = [diagnosis_of(Ref("Pod", one.case.pod.namespace, one.case.pod.name), [one]) for one in judged]
    decided = any(
        one.verdict not in ("unknown", "healthy") and one.findings and one.findings[0].confidence != "possible"
        for one in found
    )
    if found and (
        decided or not loose.causes or loose.causes[0].rule in {each.rule for one in found for each in one.findings[:1]}
    ):
        return found
    diagnosis = plain_diagnosis(context, TEXT, loose)
    if not loose.causes:
        diagnosis.summary = "Nothing in this text is recognised."
    return [diagnosis]
