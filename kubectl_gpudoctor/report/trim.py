"""What a saved snapshot keeps of logs and termination messages."""

from msgspec.structs import replace

from kubectl_gpudoctor.catalogue import Catalogue
from kubectl_gpudoctor.model.pod import ContainerStatus, Pod, State
from kubectl_gpudoctor.model.snapshot import Snapshot


def _kept(text: str, catalogue: Catalogue, crashed: bool) -> str:
    lines = [line for line in text.split("\n") if line.strip()]
    last = len(lines) - 1 if crashed else None
    return "\n".join(line for number, line in enumerate(lines) if number == last or catalogue.matters(line))


def _state(state: State, catalogue: Catalogue) -> State:
    ended = state.terminated
    if not (ended and ended.message):
        return state
    message = _kept(ended.message, catalogue, crashed=bool(ended.exit_code) or ended.reason == "OOMKilled")
    return replace(state, terminated=replace(ended, message=message))


def _pod(pod: Pod, catalogue: Catalogue) -> Pod:
    def trimmed(statuses: list[ContainerStatus]) -> list[ContainerStatus]:
        return [
            replace(each, state=_state(each.state, catalogue), last_state=_state(each.last_state, catalogue))
            for each in statuses
        ]

    status = replace(
        pod.status,
        container_statuses=trimmed(pod.status.container_statuses),
        init_container_statuses=trimmed(pod.status.init_container_statuses),
    )
    return replace(pod, status=status)


def trim_snapshot(snapshot: Snapshot, catalogue: Catalogue) -> Snapshot:
    """Only lines that a rule's signature matches, and a crash's last line. The argument is not changed."""
    crashed = {(*pod.key, each.name) for pod in snapshot.pods for each in pod.status.all_containers if each.crash}
    logs = [
        replace(log, text=_kept(log.text, catalogue, (log.namespace, log.pod, log.container) in crashed))
        for log in snapshot.logs
    ]
    return replace(snapshot, logs=logs, pods=[_pod(pod, catalogue) for pod in snapshot.pods])
