story: An execution succeeded although one task failed, as map tasks may.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 2}
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 3, nodeStatus: {n0: {phase: 5}}}
- pod: ex1-n0-0-n0-0
  gpus: 1
  ends: true
  container: ex1-n0-0-n0-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  state: succeeded
- pod: ex1-n0-0-n1-0
  gpus: 1
  ends: true
  container: ex1-n0-0-n1-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  state: {crash: 1}
  log: 'ValueError: bad row'
ask: flyte/ex1
verdict: healthy
long: true
