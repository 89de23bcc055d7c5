story: The printed pod template keeps the task's own toleration.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 1, labels: {k8s.amazonaws.com/accelerator: nvidia-tesla-t4}, taints: [team=x, nvidia.com/gpu=present]}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, name: nvidia, handler: nvidia}
- pod: ex1-n0-0
  gpus: 1
  ends: true
  container: ex1-n0-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: k8s.amazonaws.com/accelerator, operator: In, values: [nvidia-tesla-t4]}]}]}}}, tolerations: [{key: k8s.amazonaws.com/accelerator, operator: Equal, value: nvidia-tesla-t4, effect: NoSchedule}, {key: team, operator: Exists}], runtimeClassName: nvidia}
ask: flyte/ex1
verdict: blocked
rules: [missing-toleration]
says: [key="team"]
long: true
