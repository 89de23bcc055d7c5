story: The request comes from with_overrides, so a change to the task would do nothing.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 2}
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 1, nodeStatus: {n0: {phase: 2, TaskNodeStatus: {phase: 3}}}}
  spec: {nodes: {n0: {resources: {requests: {nvidia.com/gpu: '4'}, limits: {nvidia.com/gpu: '4'}}}}}
  executionConfig: {TaskResources: {Requests: {CPU: '1'}, Limits: {GPU: '8'}}}
- pod: ex1-n0-0
  gpus: 4
  ends: true
  container: ex1-n0-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
ask: flyte/ex1
verdict: blocked
rules: [request-exceeds-node]
says: [with_overrides]
long: true
