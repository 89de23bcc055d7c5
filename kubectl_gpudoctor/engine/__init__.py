"""From a question and a Snapshot to a Report. No I/O."""
