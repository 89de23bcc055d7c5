"""Flyte 1 (`flytekit`) and Flyte 2 (`flyte`). Their dialects are never mixed."""
