"""The causes for which one node offers fewer accelerators than it has, the first link of the chain first."""

from kubectl_gpudoctor.checks.case import Cause, Context
from kubectl_gpudoctor.checks.stack import devices
from kubectl_gpudoctor.checks.stack.dra import dra_pod_fault
from kubectl_gpudoctor.checks.stack.operator import fault_while_serving, operator_fault, validator_fault
from kubectl_gpudoctor.checks.stack.plugin_absent import absent_plugin, served_by_dra
from kubectl_gpudoctor.checks.stack.plugin_pod import plugin_faults
from kubectl_gpudoctor.checks.stack.site import Site
from kubectl_gpudoctor.checks.stack.suspects import describe_node, has_plugin, local_flyte
from kubectl_gpudoctor.model.accelerators import NVIDIA, Vendor, vendor_of
from kubectl_gpudoctor.model.gpu_models import node_model
from kubectl_gpudoctor.model.node import Node

_INVALID_MIG = "-MIG-INVALID"
_WHOLE_CARD_SLICES = {
    "A30": "4g.24gb",
    "A100 40GB": "7g.40gb",
    "A100 80GB": "7g.80gb",
    "H100 80GB": "7g.80gb",
    "H200": "7g.141gb",
}


def _local_flyte(site: Site) -> Cause | None:
    local = "" if site.hint else local_flyte(site.context)
    if local == "sandbox":
        text = "No node has a GPU: this is the Flyte sandbox, which passes none through."
    elif local == "devbox" and not has_plugin(site.context, site.vendor):
        text = "No node has a GPU: this Flyte devbox was started without `--gpu`."
    else:
        return None
    return Cause("no-gpu-nodes", text, tags={local}).cite(site.ref, describe_node(site.node))


def _invalid_mig(site: Site) -> Cause | None:
    product = site.node.labels.get("nvidia.com/gpu.product", "")
    if not product.endswith(_INVALID_MIG):
        return None
    text = f"The MIG slices on `{site.node.name}` differ, or there are none; the `single` strategy needs equal ones."
    return Cause("mig-misconfigured", text, confidence="likely").cite(
        site.ref, f"label nvidia.com/gpu.product={product}"
    )


def _whole_card_slice(node: Node) -> str:
    model = node_model(node)
    return _WHOLE_CARD_SLICES.get(str(model), _WHOLE_CARD_SLICES.get(model.name, "")) if model else ""


def _silent(site: Site) -> list[Cause]:
    """The node offers nothing."""
    nvidia = site.vendor is NVIDIA
    if cause := _local_flyte(site) or (operator_fault(site) if nvidia else None):
        return [cause]
    if plugin := site.plugin:
        causes = plugin_faults(site, plugin)
        vague = causes[0].rule == "device-plugin-failing" and not causes[0].tags & {"config", "kubelet-dir"}
        mig = _invalid_mig(site) if vague else None
        return [site.blame(mig, plugin)] if mig else causes
    if served_by_dra(site):
        text = f"`{site.node.name}` offers its {site.vendor.noun}s through DRA, not as `{site.vendor.resource}`."
        return [Cause("wrong-resource-name", text, tags={"dra"})]
    dra = site.pod("dra")
    return [(dra and dra_pod_fault(site.context, dra)) or absent_plugin(site)]


def _serving(site: Site) -> list[Cause]:
    """It offers some. A plugin's complaints mean nothing here; only proof of harm counts."""
    cause = devices.unhealthy(site) or (
        validator_fault(site) or fault_while_serving(site) if site.vendor is NVIDIA else None
    )
    cause = cause or devices.lost(site) or devices.reported(site)
    return [cause] if cause else []


def node_faults(context: Context, node: Node, vendor: Vendor) -> list[Cause]:
    key = ("faults", node.name, vendor.id)
    if key not in context.memo:
        site = Site(context, node, vendor)
        causes = _serving(site) if any(map(node.allocatable, site.resources)) else _silent(site)
        for cause in causes:
            cause.tags |= {"from-stack", vendor.id, *context.environment(node)}
            cause.values = {"node": node.name, "probe": vendor.probe, "install": vendor.install} | cause.values
            cause.values["profile"] = _whole_card_slice(node)
        if causes:
            registered = any(vendor_of(name) is vendor for name in node.status.capacity)
            hinted = f" ({site.hint})" if site.hint and not registered else ""
            causes[0].cite(site.ref, site.advertising() + hinted)
        context.memo[key] = causes
    found: list[Cause] = context.memo[key]
    return found
