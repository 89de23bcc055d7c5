story: A label turns GKE's own plugin off, and nothing replaces it.
long: true
objects:
- {node: gpu-1, labels: {cloud.google.com/gke-accelerator: nvidia-l4, gke-no-default-nvidia-gpu-device-plugin: "true"}}
- {pod: app, gpus: 1}
ask: app
verdict: blocked
rules: [device-plugin-missing]
says: [Recreate the pool without that label]
