"""Why a node does not offer its accelerators: driver, runtime and device plugin."""
