"""The GPU Operator's chain. Later pods wait for earlier ones, so only the first broken link is a cause."""

from kubectl_gpudoctor.catalogue import Place
from kubectl_gpudoctor.checks.case import Cause, matched
from kubectl_gpudoctor.checks.containers import (
    PULL_FAILURES,
    crashed,
    current_init,
    first_match,
    last_line,
    output_of,
    running_since,
    start_errors,
    waiting_for,
    waiting_message,
)
from kubectl_gpudoctor.checks.stack.arrival import UPGRADE_STATE, is_upgrading
from kubectl_gpudoctor.checks.stack.site import Site
from kubectl_gpudoctor.model.meta import condition
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.words import age, clip

DRIVER_MINUTES = 21  # What its start-up probe allows.
_OTHER_MINUTES = 5
_OPERANDS = "nvidia.com/gpu.deploy.operands"
MIG_STATE = "nvidia.com/mig.config.state"


def _failure(site: Site, pod: Pod, rule: str, part: str, places: list[Place]) -> Cause | None:
    """A part that has failed, as opposed to one that is still on its way."""
    context, name = site.context, site.node.name
    if pulling := waiting_for(pod, *PULL_FAILURES):
        cause = Cause(rule, f"The image of the NVIDIA {part} cannot be pulled on `{name}`.", tags={"pull"})
        return site.blame(cause.cite(f"container {pulling.name}", clip(waiting_message(pulling))), pod)
    failing = crashed(pod)
    if failing is None:
        return None
    errors = start_errors(context, pod)
    text = errors or output_of(context, pod, failing)
    match = first_match(context, ["event"] if errors else places, text)
    if match and "no-driver" not in match.signature.tag:
        cause = matched(match, f"container {failing.name}")
        cause.verdict = "blocked"
        if cause.tags & {"headers", "build"} and (kernel := site.node.status.node_info.kernel_version):
            cause.cite(site.ref, f"kernel {kernel}")
    else:
        cause = Cause(rule, f"The NVIDIA {part} keeps failing on `{name}`, in `{failing.name}`.", confidence="likely")
        cause.cite(f"container {failing.name}", last_line(text) or "no output")
    cause.values["container"] = failing.name
    return site.blame(cause, pod)


def unready(site: Site, pod: Pod, rule: str, part: str, minutes: int) -> Cause:
    driver = site.pod("driver")
    driver_ready = condition(driver.status.conditions, "Ready") if driver and driver.ready else None
    # The later parts start with the driver, and their own time begins when it is ready.
    starts = [running_since(pod) or pod.metadata.creation_timestamp]
    starts += [driver_ready.last_transition_time] if driver_ready else []
    since = max(filter(None, starts), default=None)
    took = age(since, site.view.now)
    if site.view.younger_than(since, minutes):
        cause = Cause(
            rule,
            f"The {site.vendor.name} {part} is still installing on `{site.node.name}` ({took} of up to {minutes}m).",
            "waiting",
        )
        cause.tags.add("installing")
    else:
        cause = Cause(
            rule, f"The {site.vendor.name} {part} is not ready on `{site.node.name}` after {took}.", confidence="likely"
        )
    return site.blame(cause, pod)


def _driver(site: Site) -> Cause | None:
    pod = site.pod("driver")
    if pod is None or pod.ready:
        return None
    return _failure(site, pod, "driver-not-ready", "driver", ["driver-log"]) or unready(
        site, pod, "driver-not-ready", "driver", DRIVER_MINUTES
    )


def _toolkit(site: Site) -> Cause | None:
    pod = site.pod("toolkit")
    if pod is None or pod.ready:
        return None
    waits = current_init(pod)
    if waits and waits.name == "driver-validation" and site.pod("driver") is None:
        cause = unready(site, pod, "driver-not-ready", "driver", _OTHER_MINUTES)
        return cause.cite(
            site.ref, "no driver pod runs here, so the operator expects a driver on the host, and finds none"
        )
    failure = _failure(site, pod, "toolkit-failing", "container toolkit", ["stack-log"])
    return failure or unready(site, pod, "toolkit-failing", "container toolkit", _OTHER_MINUTES)


def validator_fault(site: Site) -> Cause | None:
    # The CUDA validator runs in a pod of its own, which has the real error.
    pods = sorted(site.pods("validator"), key=lambda one: one.metadata.creation_timestamp or site.view.now)
    latest = {pod.belongs_to_node: pod for pod in pods}
    for pod in (latest[key] for key in sorted(latest)):
        if failing := crashed(pod):
            rule = "driver-not-ready" if failing.name in ("driver-validation", "cuda-validation") else "toolkit-failing"
            if failing.name != "plugin-validation":
                return _failure(site, pod, rule, "operator's validation", ["stack-log", "log"])
        elif (stuck := current_init(pod)) and stuck.name == "cuda-validation":
            match = first_match(site.context, ["stack-log"], output_of(site.context, pod, stuck))
            if match:
                return site.blame(matched(match, f"container {stuck.name}"), pod)
    return None


def _by_label(site: Site) -> Cause | None:
    labels, name = site.node.labels, site.node.name
    upgrade, mig = labels.get(UPGRADE_STATE), labels.get(MIG_STATE, "success")
    if upgrade == "upgrade-failed":
        cause = Cause("driver-not-ready", f"The driver upgrade failed on `{name}`.", tags={"upgrade"})
    elif is_upgrading(site.node):
        cause = Cause(
            "driver-not-ready", f"The operator is upgrading the driver on `{name}`.", "waiting", tags={"installing"}
        )
    elif mig in ("failed", "pending", "rebooting"):
        text = f"The MIG layout {'could not be applied' if mig == 'failed' else 'is being changed'} on `{name}`."
        cause = Cause("mig-misconfigured", text, "blocked" if mig == "failed" else "waiting", tags={"manager"})
        manager = site.pod("mig-manager")
        cause.cite(site.ref, f"label {MIG_STATE}={mig}")
        return site.blame(cause, manager) if manager else cause
    elif labels.get(_OPERANDS) == "false" and site.plugin is None:
        text = f"A label tells the GPU Operator to run nothing on `{name}`, so it has no device plugin."
        cause = Cause("device-plugin-not-scheduled", text, tags={"label"}, values={"label": f"{_OPERANDS}=true"})
        return cause.cite(site.ref, f"label {_OPERANDS}=false")
    else:
        return None
    return cause.cite(site.ref, f"label {UPGRADE_STATE}={upgrade}")


def operator_fault(site: Site) -> Cause | None:
    if driver := _driver(site):
        return driver
    labelled = _by_label(site)
    if labelled and labelled.verdict != "waiting":
        return labelled
    # An upgrade waits for the toolkit and the validator, and never ends while one of them fails.
    later = _toolkit(site) or validator_fault(site)
    return later if later and later.verdict != "waiting" else labelled or later


def fault_while_serving(site: Site) -> Cause | None:
    """The plugin goes on advertising what it once found."""
    driver = site.pod("driver")
    failing = _failure(site, driver, "driver-not-ready", "driver", ["driver-log"]) if driver else None
    cause = failing or (_by_label(site) if site.plugin or is_upgrading(site.node) else None)
    if cause and cause.verdict != "waiting":
        cause.verdict = "degraded"
    return cause


def wrong_containerd(site: Site, missing: Cause) -> Cause:
    """The handler is missing although the toolkit reports that it has installed it."""
    toolkit = site.pod("toolkit")
    if toolkit is None or not toolkit.ready:
        return missing
    if site.view.younger_than(running_since(toolkit), 2):
        cause = Cause(
            "toolkit-failing",
            "The container toolkit has only just configured the runtime.",
            "waiting",
            "likely",
            tags={"installing"},
        )
    else:
        text = (
            f"The container toolkit is ready on `{site.node.name}`, yet the runtime has no `nvidia` handler: "
            "it edited another containerd's config."
        )
        cause = Cause("toolkit-failing", text, confidence="likely", tags={"wrong-containerd"})
    cause.evidence = missing.evidence
    return site.blame(cause, toolkit)
