"""A deletion's time is the API server's to set, so the clock of a saved snapshot moves instead."""

from datetime import timedelta

from kubectl_gpudoctor import diagnose, load_snapshot
from tests.support.scenario import named, run, staged


def test_a_holder_that_stays_terminating_is_not_waited_for(cluster, tmp_path):
    with staged(cluster, named("busy-with-a-deployment")) as stage:
        stage.shell("kubectl delete deployments --all --cascade=foreground --wait=false")
        stage.add({"until": "get pods", "has": "Terminating"})
        assert run("snapshot", *stage.words("train"), "--to", tmp_path / "saved.json")[0] == 0
    snapshot = load_snapshot(tmp_path / "saved.json")
    assert diagnose(snapshot).diagnoses[0].verdict == "waiting"

    snapshot.taken_at += timedelta(hours=1)
    later = diagnose(snapshot).diagnoses[0]
    assert later.verdict == "blocked"
    assert any("stuck in Terminating" in one.detail for one in later.findings[0].evidence)
