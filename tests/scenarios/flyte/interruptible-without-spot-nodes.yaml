story: An interruptible task is sent to spot nodes, and there are none.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 1, labels: {karpenter.sh/capacity-type: on-demand}}
- kind: ConfigMap
  name: flyte-binary-config
  namespace: flyte
  data: {100-inline-config.yaml: "plugins:\n  k8s:\n    interruptible-node-selector-requirement:\n      key: karpenter.sh/capacity-type\n      operator: In\n      values:\n      - spot\n"}
- pod: ex1-n0-0
  gpus: 1
  ends: true
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit, interruptible: 'true'}
  spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: karpenter.sh/capacity-type, operator: In, values: [spot]}]}]}}}}
ask: flyte/ex1
verdict: blocked
rules: [selector-mismatch]
says: [interruptible=False]
long: true
