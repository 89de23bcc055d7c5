"""Whatever is wrong with the objects in a file, the answer is a report or one message."""

import json
import random

import pytest

from kubectl_gpudoctor.cli.offline import DEMOS, RECORDINGS
from tests.support.scenario import run
from tests.test_privacy import dump

WRONG = [None, "", "x", -1, 0, 1e30, True, [], {}, [{}], ["x"], {"x": "y"}, "0001-01-01T00:00:00Z"]
ASKS = [["-A"], ["check"], ["nodes"], ["flyte/exec1"], ["fit", "--gpu", "1"], ["-A", "--redact"]]


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(item)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 4))])
def test_no_damage_gives_a_traceback(seed, tmp_path, monkeypatch):
    monkeypatch.setenv("GPUDOCTOR_DEBUG", "1")
    choose, path, codes = random.Random(seed), tmp_path / "damaged.json", set()
    texts = [json.dumps(dump("a", "b", "c")), *((RECORDINGS / f"{name}.json").read_text() for name in DEMOS)]
    for _ in range(200):
        data = json.loads(choose.choice(texts))
        for _ in range(choose.randint(1, 3)):
            holder, key = choose.choice(list(places(data)))
            if choose.random() < 0.7:
                del holder[key]
            else:
                holder[key] = json.loads(json.dumps(choose.choice(WRONG)))
        path.write_text(json.dumps(data))
        code, out, err = run(*choose.choice(ASKS), "--from", path)
        assert out or (code == 2 and err.startswith("error: "))
        codes.add(code)
    assert {1, 2} <= codes
