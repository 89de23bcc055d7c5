"""Each way to install gives a plugin that works through kubectl, away from the checkout. Needs a package index."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
import yaml

from tests.support.lab import ROOT, search_path

TOOLS = Path(sys.executable).parent
REPOSITORY = "https://example.com/gpudoctor"


def run(*command, cwd=None, code=0, **variables):
    env = {name: str(value) for name, value in {**os.environ, **variables}.items() if name != "PYTHONPATH"}
    done = subprocess.run([*map(str, command)], cwd=cwd, env=env, capture_output=True, text=True, timeout=900)
    assert done.returncode == code, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(TOOLS / "uv", "build", "--wheel", "--python", sys.executable, "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    """A repository of the working tree as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", f"--git-dir={folder}/.git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    run("git", "init", folder)
    run(*git, f"--work-tree={ROOT}", "add", "--all", cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Test", cwd=folder)
    return f"git+{folder.as_uri()}"


def assert_works(programs, cluster, tmp_path):
    """Only `programs`, kubectl and a Python are on PATH, so the checkout's own plugin cannot answer."""
    others = tmp_path / "others"
    others.mkdir()
    (others / "python3").symlink_to(os.path.realpath(sys.executable))
    (others / "kubectl").symlink_to(shutil.which("kubectl", path=search_path()))
    path = os.pathsep.join(map(str, (programs, others, os.defpath)))

    def kubectl(*args, code=0):
        return run(others / "kubectl", *args, cwd=tmp_path, code=code, PATH=path, KUBECONFIG=cluster.kubeconfig).stdout

    room = {"cpu": "4", "memory": "8Gi", "pods": "10"}
    status = {"capacity": room, "allocatable": room, "conditions": [{"type": "Ready", "status": "True"}]}
    cluster.create({"kind": "Node", "metadata": {"name": "cpu-1"}, "status": status})
    container = {"name": "main", "image": "train", "resources": {"limits": {"nvidia.com/gpu": "1"}}}
    cluster.create({"kind": "Pod", "metadata": {"name": "train"}, "spec": {"containers": [container]}})
    cluster.wait(lambda: cluster.get("Pod", "train")["status"].get("conditions"), "the scheduler")

    assert "missing-toleration" in kubectl("gpudoctor", "rules")
    assert "no-gpu-nodes" in kubectl("gpudoctor", "demo", code=1)
    assert "check" in kubectl("__complete", "gpudoctor", "che")
    (diagnosis,) = json.loads(kubectl("gpudoctor", "train", "-o", "json", code=1))["diagnoses"]
    assert (diagnosis["verdict"], diagnosis["findings"][0]["rule"]) == ("blocked", "no-gpu-nodes")


def test_wheel_carries_every_rule(wheel):
    rules = {f"kubectl_gpudoctor/_rules/{path.relative_to(ROOT / 'rules')}" for path in ROOT.glob("rules/*/*.toml")}
    with zipfile.ZipFile(wheel) as archive:
        assert rules and rules <= set(archive.namelist())


@pytest.mark.parametrize("source", ["wheel", pytest.param("git_url", marks=pytest.mark.long)])
def test_uv_tool_install(source, request, cluster, tmp_path):
    where = {"UV_TOOL_DIR": tmp_path / "tools", "UV_TOOL_BIN_DIR": tmp_path / "bin"}
    package = request.getfixturevalue(source)
    run(TOOLS / "uv", "tool", "install", "--python", sys.executable, package, cwd=tmp_path, **where)
    assert_works(tmp_path / "bin", cluster, tmp_path)


@pytest.mark.long
@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_pipx_install(source, request, cluster, tmp_path):
    where = {"PIPX_HOME": tmp_path / "pipx", "PIPX_BIN_DIR": tmp_path / "bin", "PIPX_MAN_DIR": tmp_path / "man"}
    package = request.getfixturevalue(source)
    run(TOOLS / "pipx", "install", "--backend", "pip", package, cwd=tmp_path, **where)
    assert_works(tmp_path / "bin", cluster, tmp_path)


@pytest.mark.long
def test_lowest_versions_of_the_dependencies(wheel, cluster, tmp_path):
    folder = tmp_path / "lowest"
    install = [TOOLS / "uv", "pip", "install", "--python", folder]
    run(TOOLS / "uv", "venv", "--python", sys.executable, folder)
    run(*install, "--resolution", "lowest-direct", "--requirement", ROOT / "pyproject.toml", wheel, cwd=tmp_path)
    # TLS and proxies lean hardest on these libraries' details.
    run(*install, "pytest")
    tests = ["tests/sources/test_connection.py", "tests/sources/test_client.py"]
    options = ["--tier", "plane", "-p", "no:cacheprovider", "--basetemp", tmp_path / "inner"]
    run(folder / "bin" / "python", "-m", "pytest", *options, *tests, cwd=ROOT, PYTEST_ADDOPTS="")
    assert_works(folder / "bin", cluster, tmp_path)


@pytest.mark.long
def test_release_archive_installed_as_krew_does(cluster, tmp_path):
    run(sys.executable, ROOT / "scripts" / "release", REPOSITORY, "--this-platform", "--to", tmp_path / "dist")
    spec = yaml.safe_load((tmp_path / "dist" / "gpudoctor.yaml").read_text())["spec"]
    (platform,) = spec["platforms"]
    archive = tmp_path / "dist" / platform["uri"].removeprefix(f"{REPOSITORY}/releases/download/{spec['version']}/")
    assert hashlib.sha256(archive.read_bytes()).hexdigest() == platform["sha256"]

    store, programs = tmp_path / "krew store", tmp_path / "bin"
    with tarfile.open(archive) as tar:
        tar.extractall(store, filter="data")
    programs.mkdir()
    for name in (platform["bin"], "kubectl_complete-gpudoctor"):
        (programs / name).symlink_to(store / name)
    assert (store / "LICENSE").is_file()
    assert "needs Python 3.11" in run(store / platform["bin"], code=2, PATH=programs).stderr
    assert_works(programs, cluster, tmp_path)
