story: An MPIJob's launcher and one worker exist; the quota refuses the other.
objects:
- {node: gpu-1, gpus: 4}
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  name: mpi
  spec: {mpiReplicaSpecs: {Launcher: {replicas: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {}}}]}}}, Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}}}
  events: [[Warning, FailedCreate, 'pods "mpi-worker-1" is forbidden: exceeded quota: q, requested: requests.nvidia.com/gpu=1, used: requests.nvidia.com/gpu=1, limited: requests.nvidia.com/gpu=1']]
- {job: mpi-launcher, owner: MPIJob/mpi, state: running}
- {pod: mpi-worker-0, gpus: 1, owner: MPIJob/mpi, state: running}
- {kind: ResourceQuota, name: q, spec: {hard: {requests.nvidia.com/gpu: 1}}}
- {until: get quota, has: 1/1}
ask: mpijob/mpi
verdict: blocked
rules: [quota-exceeded]
long: true
