"""Thin click commands. Heavy modules are imported inside them, so that `--help` starts at once."""
