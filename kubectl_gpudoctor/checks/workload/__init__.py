"""A pod that has a node."""
