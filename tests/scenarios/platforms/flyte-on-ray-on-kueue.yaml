story: A Flyte task's RayJob waits for Kueue.
namespace: flytesnacks-development
objects:
- {node: node-a, gpus: 8}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, name: team, spec: {clusterQueue: research}}
- {apiVersion: flyte.lyft.com/v1alpha1, kind: FlyteWorkflow, name: a7xk2m9q, metadata: {labels: {execution-id: a7xk2m9q}},
   status: {phase: 1, nodeStatus: {n0: {phase: 2}}}}
- apiVersion: ray.io/v1
  kind: RayJob
  name: a7xk2m9q-n0-0
  owner: FlyteWorkflow/a7xk2m9q
  metadata: {labels: {kueue.x-k8s.io/queue-name: team, execution-id: a7xk2m9q, node-id: n0, task-name: train-fit, project: flytesnacks, domain: development}}
  spec: {suspend: true, rayClusterSpec: {workerGroupSpecs: [{groupName: big, replicas: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 8}}}]}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, name: rayjob-a7xk2m9q-n0-0-4f2a1, owner: RayJob/a7xk2m9q-n0-0, spec: {queueName: team, podSets: [{name: big, count: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 8}}}]}}}]},
   status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: "couldn't assign flavors to pod set big: insufficient quota for nvidia.com/gpu in flavor default, request > maximum capacity (8 > 4)"}]}}
ask: flyte/a7xk2m9q
verdict: blocked
rules: [queue-quota]
