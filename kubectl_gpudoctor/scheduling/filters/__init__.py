"""One file per upstream filter. `prepare` does the work that depends only on the pod, and returns the node test."""
