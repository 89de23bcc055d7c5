story: A PyTorch task's master runs, and the quota refuses its worker.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 8}
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 1, nodeStatus: {n0: {phase: 2, TaskNodeStatus: {phase: 3}}}}
- {kind: ResourceQuota, name: project-quota, spec: {hard: {requests.nvidia.com/gpu: 2}}}
- {until: get quota -n cv-production, has: 0/2}
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  name: ex1-n0-0
  owner: FlyteWorkflow/ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}}
  spec: {pytorchReplicaSpecs: {Master: {replicas: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 2}}}]}}}, Worker: {replicas: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 4}}}]}}}}}
  events: [[Warning, FailedCreatePod, 'Error creating: pods "ex1-n0-0-worker-0" is forbidden: exceeded quota: project-quota, requested: requests.nvidia.com/gpu=4, used: requests.nvidia.com/gpu=2, limited: requests.nvidia.com/gpu=2']]
- pod: ex1-n0-0-master-0
  gpus: 2
  ends: true
  container: ex1-n0-0-master-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  owner: PyTorchJob/ex1-n0-0
  state: running
ask: flyte/ex1
verdict: blocked
rules: [quota-exceeded]
long: true
