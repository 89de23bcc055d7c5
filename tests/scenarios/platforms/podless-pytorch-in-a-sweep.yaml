story: A PyTorchJob with no pod is found without being named.
objects:
- {node: gpu-1, gpus: 4}
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  name: pt
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 2}}}]}}}}}
  events: [[Warning, FailedCreatePod, 'Error creating: pods "pt-worker-0" is forbidden: exceeded quota: q, requested: requests.nvidia.com/gpu=2, used: requests.nvidia.com/gpu=0, limited: requests.nvidia.com/gpu=1']]
- {kind: ResourceQuota, name: q, spec: {hard: {requests.nvidia.com/gpu: 1}}}
- {until: get quota, has: 0/1}
ask: -A
verdict: blocked
rules: [quota-exceeded]
long: true
