story: Flyte 2's H100 label is not GKE's, by key or by value.
namespace: flyte
objects:
- {node: gpu-1, gpus: 8, labels: {cloud.google.com/gke-accelerator: nvidia-h100-80gb}}
- {kind: ConfigMap, name: flyte-binary-config, data: {001-plugins.yaml: "plugins: {k8s: {default-cpus: 1}}"}}
ask: fit --platform flyte2 --gpu H100:2
verdict: blocked
rules: [selector-mismatch]
says: ["gpu-device-node-label: cloud.google.com/gke-accelerator", "NVIDIA-TESLA-H100: nvidia-h100-80gb", node_selector]
