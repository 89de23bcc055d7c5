"""Why a pod has no node."""
