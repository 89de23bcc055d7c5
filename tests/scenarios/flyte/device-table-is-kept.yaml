story: The printed values keep the devices that are configured already.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 1, labels: {k8s.amazonaws.com/accelerator: h100}}
- kind: ConfigMap
  name: flyte-binary-config
  namespace: flyte
  data: {100-inline-config.yaml: "plugins:\n  k8s:\n    accelerator-devices:\n    - NVIDIA-TESLA-T4: t4\n"}
- pod: r1-a0-0
  gpus: 1
  ends: true
  container: r1-a0-0
  labels: {flyte.org/run: r1, flyte.org/action: a0, project: cv, domain: production, task-name: train.fit}
  spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: k8s.amazonaws.com/accelerator, operator: In, values: [nvidia-tesla-h100]}]}]}}}, tolerations: [{key: k8s.amazonaws.com/accelerator, operator: Equal, value: nvidia-tesla-h100, effect: NoSchedule}]}
ask: flyte/r1
verdict: blocked
rules: [selector-mismatch]
says: [NVIDIA-TESLA-T4]
long: true
