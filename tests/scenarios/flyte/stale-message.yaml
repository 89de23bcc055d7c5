story: The task runs; the workflow still carries the message from when it waited.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 1}
- pod: ex1-n0-0
  gpus: 1
  ends: true
  container: ex1-n0-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  state: running
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 1, failedAttempts: 1, message: 'failed to create resource, caused by: Internal error occurred: failed calling webhook "flyte-pod-webhook.flyte.org": connection refused', nodeStatus: {n0: {phase: 2, TaskNodeStatus: {phase: 5}}}}
ask: flyte/ex1
verdict: healthy
long: true
