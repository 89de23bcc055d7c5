story: The label comes from a device class, which is where the fix goes.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 1, labels: {cloud.google.com/gke-accelerator: nvidia-l4}}
- kind: ConfigMap
  name: flyte-binary-config
  namespace: flyte
  data: {100-inline-config.yaml: "plugins:\n  k8s:\n    accelerator-device-classes:\n      NVIDIA_GPU:\n        device-node-label: my.io/gpu\n        resource-name: nvidia.com/gpu\n"}
- pod: r1-a0-0
  gpus: 1
  ends: true
  container: r1-a0-0
  labels: {flyte.org/run: r1, flyte.org/action: a0, project: cv, domain: production, task-name: train.fit}
  spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: my.io/gpu, operator: In, values: [nvidia-l4]}]}]}}}, tolerations: [{key: my.io/gpu, operator: Equal, value: nvidia-l4, effect: NoSchedule}]}
ask: flyte/r1
verdict: blocked
rules: [selector-mismatch]
says: [accelerator-device-classes]
long: true
