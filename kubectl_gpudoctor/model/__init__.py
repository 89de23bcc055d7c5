"""Typed objects, the Snapshot and the Report. Imports no sibling package."""
