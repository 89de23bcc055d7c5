"""Prints the README's picture: the sandbox demo, as a terminal shows it."""

import io
import re

from rich.console import Console

from kubectl_gpudoctor import diagnose, load_snapshot
from kubectl_gpudoctor.cli.offline import RECORDINGS
from kubectl_gpudoctor.report import text

if __name__ == "__main__":
    console = Console(record=True, width=100, force_terminal=True, color_system="truecolor", file=io.StringIO())
    text.write(diagnose(load_snapshot(RECORDINGS / "sandbox.json")), console)
    picture = console.export_svg(title="kubectl gpudoctor demo", unique_id="demo")
    print(re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL))  # No web font: the reader's own will do.
