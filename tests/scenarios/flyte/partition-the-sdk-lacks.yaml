story: The nodes have a MIG size that flytekit has no name for.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 7, labels: {k8s.amazonaws.com/accelerator: nvidia-tesla-a100, k8s.amazonaws.com/gpu-partition-size: 1g.10gb}}
- pod: ex1-n0-0
  gpus: 1
  ends: true
  container: ex1-n0-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: k8s.amazonaws.com/accelerator, operator: In, values: [nvidia-tesla-a100]}, {key: k8s.amazonaws.com/gpu-partition-size, operator: In, values: [1g.5gb]}]}]}}}, tolerations: [{key: k8s.amazonaws.com/accelerator, operator: Equal, value: nvidia-tesla-a100, effect: NoSchedule}, {key: k8s.amazonaws.com/gpu-partition-size, operator: Equal, value: 1g.5gb, effect: NoSchedule}]}
ask: flyte/ex1
verdict: blocked
rules: [selector-mismatch]
says: [pod_template]
long: true
