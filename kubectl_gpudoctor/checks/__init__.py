"""The logic of the rules: pure functions of a Snapshot."""
