"""A DRA driver that publishes no devices."""

from kubectl_gpudoctor.checks.case import Cause, Context, matched
from kubectl_gpudoctor.checks.containers import crashed, current_init, first_match, output_of, state_of
from kubectl_gpudoctor.model.pod import Pod
from kubectl_gpudoctor.model.roles import role

_PODS_EXAMINED = 3


def dra_pod_fault(context: Context, pod: Pod) -> Cause | None:
    status = crashed(pod) or current_init(pod)
    match = first_match(context, ["stack-log"], output_of(context, pod, status)) if status else None
    if match is None:
        return None
    cause = matched(match, f"pod/{pod.name}").cite(f"node/{pod.spec.node_name}", f"its DRA plugin is {state_of(pod)}")
    cause.values |= {"node": pod.spec.node_name, "stack_namespace": pod.namespace, "stack_pod": pod.name}
    return cause


def dra_driver_fault(context: Context) -> Cause | None:
    stuck = [pod for pod in context.view.snapshot.pods if not pod.ready and role(pod) == "dra"]
    return next(filter(None, (dra_pod_fault(context, pod) for pod in stuck[:_PODS_EXAMINED])), None)
