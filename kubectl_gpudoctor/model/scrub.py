"""Take credentials and terminal control codes out of free text. Every pattern runs in linear time."""

import re
from itertools import pairwise

HIDDEN = "[hidden]"

_ESCAPES = re.compile(r"\x1b\[[0-?]{0,32}[ -/]{0,8}[@-~]|\x1b\][^\x07\x1b\n]{0,256}(?:\x07|\x1b\\)")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_SECRET_WORD = r"token|secret|passw(?:or)?d|passphrase|pwd|credentials?|signature|cookie|auth|[a-z][_-]?key|dsn"
_KEEP_GROUP_1 = [
    re.compile(r"(://)[^\s/@:]{0,256}(?::[^\s]{0,256})?(?=@)"),
    re.compile(r"([?&][\w.-]{1,64}=)[^\s&\"'<>]+"),
    re.compile(r"(?i)(authorization[\"']?[ ]?[:=][ ]?[\"']?(?:\w{1,16} )?)[^\s\"',]+"),
    re.compile(r"(?i)(\bbearer )[\w.~+/=-]{6,}"),
    re.compile(
        rf"(?i)((?:{_SECRET_WORD})(?:[_-]\w{{1,16}})?\\?[\"']?[ ]{{0,2}}[:=][ ]{{0,2}})"
        r"(?:\"[^\"\n]{0,256}\"|'[^'\n]{0,256}'|[^\s,;]+)"
    ),
    re.compile(rf"(?i)(--[\w-]{{0,24}}(?:{_SECRET_WORD}) )[^\s]+"),
    re.compile(r"(?i)(\b(?:password|token|api key) (?:is |was )?[\"']?)(?=[^\s\"']{0,64}[0-9])[^\s\"']{6,}"),
]
_KNOWN_TOKENS = re.compile(
    r"(?<![\w-])(?:eyJ[\w.-]{16,}|(?:AKIA|ASIA)[A-Z0-9]{12,}|(?:gh[pousr]|github_pat|hf|[sr]k_live|npm)_\w{16,}"
    r"|(?:sk|glpat|nvapi|xox[abprs]|pypi)-[\w-]{16,}|AIza[\w-]{20,}|ya29\.[\w.-]{16,})"
)
_KEY_BLOCK = re.compile(r"-----BEGIN [A-Z ]{0,32}PRIVATE KEY-----(?:[^-]|-(?!----))*+(?:-----END[A-Z ]{0,48}-----)?")
_LONG_RUN = re.compile(r"[A-Za-z0-9+/]{20,}")
_LONG_HEX = re.compile(r"(?<![A-Za-z0-9])[0-9a-fA-F]{32,}+(?![A-Za-z0-9])")


def plain(text: str) -> str:
    """Text that cannot drive a terminal."""
    if text.isascii() and text.isprintable():
        return text
    return _CONTROLS.sub("", _ESCAPES.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))


def scrub(text: str) -> str:
    if not text:
        return text
    text = _KEY_BLOCK.sub(HIDDEN, plain(text))
    for pattern in _KEEP_GROUP_1:
        text = pattern.sub(rf"\1{HIDDEN}", text)
    text = _LONG_HEX.sub(HIDDEN, _KNOWN_TOKENS.sub(HIDDEN, text))
    return _LONG_RUN.sub(lambda run: HIDDEN if _looks_random(run[0]) else run[0], text)


def _looks_random(run: str) -> bool:
    """Keys change between digits and cases every few characters; paths and CamelCase names do not."""
    classes = [(c.isupper(), c.isdigit()) for c in run if c.isalnum()]
    kinds = set(classes)
    changes = sum(a != b for a, b in pairwise(classes))
    if len(kinds) == 3:
        return changes >= 0.35 * len(classes)
    if (True, False) in kinds:
        return changes >= 0.45 * len(classes)
    # Flyte's ids are 20 lower-case letters and digits, and must stay.
    return len(run) >= 28 and "/" not in run and changes >= 0.2 * len(classes)
