"""One module per platform: recognise its pods, add what only it knows, and word fixes in its terms."""

from kubectl_gpudoctor.checks.case import Case, Context
from kubectl_gpudoctor.platforms.autoscalers import Autoscalers
from kubectl_gpudoctor.platforms.base import Platform
from kubectl_gpudoctor.platforms.distributed import Distributed
from kubectl_gpudoctor.platforms.flyte.platform import Flyte
from kubectl_gpudoctor.platforms.hami import Hami
from kubectl_gpudoctor.platforms.kueue import Kueue
from kubectl_gpudoctor.platforms.ray.platform import Ray
from kubectl_gpudoctor.platforms.runai.platform import ReservedCards, RunAi
from kubectl_gpudoctor.platforms.valohai import Valohai
from kubectl_gpudoctor.platforms.volcano import Volcano

# Schedulers and queues decide what the cause is; the platforms that users write for come last, and word it.
PLATFORMS: tuple[Platform, ...] = (
    Kueue(),
    Volcano(),
    Hami(),
    RunAi(),
    ReservedCards(),
    Distributed(),
    Autoscalers(),
    Ray(),
    Valohai(),
    Flyte(),
)


def enabled(context: Context) -> tuple[Platform, ...]:
    return () if context.platform == "none" else PLATFORMS


def platforms_of(case: Case) -> list[Platform]:
    return [one for one in enabled(case.context) if case.context.platform in one.names or one.recognises(case)]
