story: The second task of an execution is refused by Flyte's webhook.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 1}
- pod: ex1-n0-0
  gpus: 1
  ends: true
  container: ex1-n0-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  state: {crash: 1}
  log: flaky
- pod: ex1-n0-1
  gpus: 1
  ends: true
  container: ex1-n0-1
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  state: succeeded
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 1, failedAttempts: 6, message: 'failed to create resource, caused by: Internal error occurred: failed calling webhook "flyte-pod-webhook.flyte.org": x509: certificate signed by unknown authority', nodeStatus: {n0: {phase: 5}, n1: {phase: 1}}}
ask: flyte/ex1
verdict: blocked
rules: [admission-denied]
long: true
