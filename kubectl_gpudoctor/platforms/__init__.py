"""One module per platform: recognise its pods, add what only it knows, and word fixes in its terms."""

from kubectl_gpudoctor.checks.case import Case
from kubectl_gpudoctor.platforms.autoscalers import Autoscalers
from kubectl_gpudoctor.platforms.base import Platform
from kubectl_gpudoctor.platforms.distributed import Distributed
from kubectl_gpudoctor.platforms.flyte.platform import Flyte
from kubectl_gpudoctor.platforms.hami import Hami
from kubectl_gpudoctor.platforms.kueue import Kueue
from kubectl_gpudoctor.platforms.ray.platform import Ray
from kubectl_gpudoctor.platforms.runai.platform import RunAi
from kubectl_gpudoctor.platforms.valohai import Valohai
from kubectl_gpudoctor.platforms.volcano import Volcano

# Schedulers and queues decide what the cause is; the platforms that users write for come last, and word it.
PLATFORMS: tuple[Platform, ...] = (
    Kueue(),
    Volcano(),
    Hami(),
    RunAi(),
    Distributed(),
    Autoscalers(),
    Ray(),
    Valohai(),
    Flyte(),
)


def platforms_of(case: Case) -> list[Platform]:
    chosen = case.context.platform
    if chosen == "none":
        return []
    return [one for one in PLATFORMS if chosen in one.names or one.recognises(case)]
