"""Errors that reach the user as one plain message and exit code 2."""


class GpudoctorError(Exception):
    """A bad call, bad input, a missing target or an unreachable cluster."""
