"""A scenario file, applied to a real control plane and left until the scheduler has spoken."""

import contextlib
import io
import json
import subprocess
from functools import cache
from pathlib import Path

import jsonschema
import yaml

from kubectl_gpudoctor.cli.main import main
from kubectl_gpudoctor.report.schema import schema
from tests.support import objects
from tests.support.log_server import log_server
from tests.support.proxy import Status, fault_proxy, on

FOLDER = Path(__file__).parents[1] / "scenarios"
KINDS = {kind.lower(): kind for kind in objects.GROUPS}
CLUSTER_SCOPED = ("Queue", "ClusterQueue", "ResourceFlavor", "NodePool", "NodeClaim")


@cache
def all_scenarios():
    return {
        str(path.relative_to(FOLDER).with_suffix("")): yaml.safe_load(path.read_text())
        for path in sorted(FOLDER.rglob("*.yaml"))
    }


def named(name):
    return next(scenario for path, scenario in all_scenarios().items() if name in (path, path.rpartition("/")[2]))


@cache
def _validator():
    return jsonschema.Draft202012Validator(schema())


def run(*words):
    """The command line in this process, which spares the start-up of one: exit code, stdout, stderr."""
    out, err = io.TextIOWrapper(io.BytesIO(), write_through=True), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        code = main([str(word) for word in words])
    return code, out.buffer.getvalue().decode(), err.getvalue()


def parsed(text):
    report = json.loads(text)
    _validator().validate(report)
    return report


def report_of(*words):
    code, out, err = run(*words, "-o", "json")
    assert out, err
    report = parsed(out)
    verdicts = {one["verdict"] for one in report["diagnoses"]}
    assert code == (1 if verdicts - {"healthy", "unknown"} else 2 if "unknown" in verdicts else 0)
    return report


def outline(report):
    return [(one["verdict"], [finding["rule"] for finding in one["findings"]]) for one in report["diagnoses"]]


class Stage:
    """Creates a scenario's objects in order."""

    def __init__(self, cluster, server, namespace):
        self.cluster, self.server, self.namespace = cluster, server, namespace
        self.made, self.given = {}, {}

    def words(self, *words):
        return [*words, "--kubeconfig", self.cluster.kubeconfig, *(["-n", self.namespace] if "-n" not in words else [])]

    def report(self, *words):
        return report_of(*self.words(*words))

    def report_with_metrics(self, metrics, *words):
        """The API server will not proxy to loopback, so the exporter's answer is given in its place."""
        with fault_proxy(self.cluster, on("/proxy/metrics", Status(200, body=metrics.encode()))) as proxy:
            return report_of(*words, "--kubeconfig", proxy.kubeconfig)

    def shell(self, command):
        done = subprocess.run(["bash", "-ec", command], env=self.cluster.environment(), capture_output=True, text=True)
        assert done.returncode == 0, f"{command}: {done.stderr}"

    def add(self, entry):
        keys = dict(entry)
        if "run" in keys:
            self.shell(keys["run"])
            return self.settle()
        if "until" in keys:
            return self.cluster.wait(
                lambda: keys["has"] in self.cluster.kubectl(*keys["until"].split()).stdout, keys["has"]
            )
        namespace, owner, pods = keys.pop("namespace", self.namespace), keys.pop("owner", None), keys.pop("pods", None)
        after = {key: keys.pop(key) for key in ("state", "log", "events", "patch") if key in keys}
        body = self._body(keys)
        if owner:
            parent = self.made[owner]
            reference = {key: parent[key] for key in ("apiVersion", "kind")} | {
                key: parent["metadata"][key] for key in ("name", "uid")
            }
            body["metadata"]["ownerReferences"] = [reference | {"controller": True}]
        made = self.cluster.create(body, namespace)
        self.given[body["metadata"]["name"]] = body
        self.made[f"{made['kind']}/{made['metadata']['name']}"] = made
        if made["kind"] == "Pod":
            self._dress(made, **after)
        elif made.get("apiVersion") == objects.GROUPS.get(made["kind"]) and made["kind"] != "CronJob":
            for one in self._pods_of(made, entry.get("replicas", 1) if pods is None else pods, bound="state" in after):
                self._dress(one, **after)
        else:
            self._add_events(made, after.get("events", ()))
        return self.settle()

    def _body(self, keys):
        if "node" in keys:
            endpoint = {
                "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
                "daemonEndpoints": {"kubeletEndpoint": {"Port": self.server.server_port}},
            }
            return objects.merged(objects.node(keys.pop("node"), **keys), {"status": endpoint})
        if "pod" in keys:
            return objects.pod(keys.pop("pod"), **keys)
        if "plugin" in keys:
            return objects.workload("DaemonSet", keys.pop("plugin"), **({"image": objects.PLUGIN_IMAGE} | keys))
        if word := next((word for word in KINDS if word in keys), None):
            return objects.workload(KINDS[word], keys.pop(word), **keys)
        group = keys.get("apiVersion", "").partition("/")[0]
        if "." in group and (not group.endswith(".k8s.io") or group.endswith("x-k8s.io")):
            self.cluster.install_kind(keys["apiVersion"], keys["kind"], keys["kind"] not in CLUSTER_SCOPED)
        return objects.merged({"metadata": {"name": keys.pop("name", None)}}, keys)

    def _pods_of(self, workload, number, bound):
        def found():
            pods = self.cluster.list("Pod", workload["metadata"]["namespace"])
            ours = [one for one in pods if one["metadata"].get("labels", {}).get("app") == workload["metadata"]["name"]]
            ours = [one for one in ours if not bound or one["spec"].get("nodeName")]
            return [ours] if len(ours) >= number else None

        return self.cluster.wait(found, f"{number} pods of {workload['metadata']['name']}", 30)[0]

    def _dress(self, pod, state=None, log=None, events=(), patch=None):
        name, namespace = pod["metadata"]["name"], pod["metadata"]["namespace"]
        if state:
            self.cluster.wait(
                lambda: self.cluster.get("Pod", name, namespace)["spec"].get("nodeName"), f"{name} to be bound", 30
            )
        if state or patch:
            status = (objects.pod_status(pod["spec"], state) if state else {}) | (patch or {})
            self.cluster.patch("Pod", name, namespace, {"status": status}, "status")
        for container, text in (log if isinstance(log, dict) else {None: log} if log else {}).items():
            self.server.logs[namespace, name, container] = text
        self._add_events(pod, events)

    def _add_events(self, about, events):
        metadata = about["metadata"]
        subject = {key: about[key] for key in ("apiVersion", "kind")} | {
            key: metadata.get(key) for key in ("name", "namespace", "uid")
        }
        for number, (kind, reason, message) in enumerate(events):
            event = {
                "kind": "Event",
                "metadata": {"generateName": "event-"},
                "involvedObject": subject,
                "type": kind,
                "reason": reason,
            }
            self.cluster.create(
                event | {"message": message, "lastTimestamp": objects.ago((len(events) - number - 60) / 60)},
                metadata.get("namespace", "default"),
            )

    def settle(self):
        def judged(pod):
            spec = pod["spec"]
            silent = spec.get("schedulerName") != "default-scheduler" or (
                spec.get("resourceClaims") and not pod["status"].get("resourceClaimStatuses")
            )
            return spec.get("nodeName") or pod["status"].get("conditions") or silent

        self.cluster.wait(lambda: all(map(judged, self.cluster.list("Pod"))), "the scheduler to speak")


@contextlib.contextmanager
def staged(cluster, scenario):
    with log_server(cluster) as server:
        stage = Stage(cluster, server, scenario.get("namespace", "default"))
        for entry in scenario["objects"]:
            stage.add(entry)
        yield stage
