story: A PyTorch task asks for more than its Volcano queue allows.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 8}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, name: lab, spec: {capability: {nvidia.com/gpu: '4'}}, status: {state: Open}}
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 1, nodeStatus: {n0: {phase: 2, TaskNodeStatus: {phase: 3}}}}
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  name: ex1-n0-0
  owner: FlyteWorkflow/ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 4}}}]}}}}}
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  name: x-pg
  owner: PyTorchJob/ex1-n0-0
  spec: {queue: lab, minMember: 2, minResources: {nvidia.com/gpu: '8'}}
  status: {phase: Pending}
  events: [[Normal, Unschedulable, queue resource quota insufficient]]
ask: flyte/ex1
verdict: blocked
rules: [queue-quota]
long: true
