story: Two workers hold the GPUs and wait for the third, which waits for their GPUs.
objects:
- {node: gpu-1, gpus: 2}
- {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ddp, spec: {pytorchReplicaSpecs: {Worker: {replicas: 3, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}}}}
- {pod: ddp-worker-0, owner: PyTorchJob/ddp, gpus: 1, ends: true, state: running}
- {pod: ddp-worker-1, owner: PyTorchJob/ddp, gpus: 1, ends: true, state: running}
- {pod: ddp-worker-2, owner: PyTorchJob/ddp, gpus: 1, ends: true}
ask: pytorchjob/ddp
verdict: blocked
rules: [gang-incomplete]
silent: [gpus-busy]
