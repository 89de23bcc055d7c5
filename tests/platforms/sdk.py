"""The real ray, valohai-yaml and valohai-cli, in an environment of their own."""

import json
import subprocess
from pathlib import Path

from tests.conftest import unavailable

_PYTHON = Path(__file__).parents[2] / ".lab/sdk-platforms/bin/python"


def ask_sdk(script, given=None):
    """Runs `script` with the variable `given`, and returns what it leaves in `answer`."""
    if not _PYTHON.exists():
        unavailable("the platforms' packages are not installed; scripts/test installs them")
    program = f"import json, sys\ngiven, answer = json.load(sys.stdin), None\n{script}\nprint(json.dumps(answer))"
    done = subprocess.run([_PYTHON, "-c", program], input=json.dumps(given), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])
