story: More memory would be above Flyte's limit, so that is raised too.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 1}
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 1, nodeStatus: {n0: {phase: 2, TaskNodeStatus: {phase: 3}}}}
  executionConfig: {TaskResources: {Requests: {CPU: '1', Memory: 1Gi}, Limits: {GPU: '1', Memory: 8Gi}}}
- pod: ex1-n0-0
  gpus: 1
  ends: true
  container: ex1-n0-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  asks: {memory: 8Gi}
  state: {crash: 137, reason: OOMKilled}
ask: flyte/ex1
verdict: failed
rules: [oom-killed]
says: [task-resource-attribute]
long: true
