story: The last worker gets its GPU when somebody else's Job ends.
long: true
objects:
- {node: gpu-1, gpus: 2}
- {job: other, gpus: 1, state: running}
- {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ddp}
- {pod: ddp-worker-0, owner: PyTorchJob/ddp, gpus: 1, ends: true, state: running}
- {pod: ddp-worker-1, owner: PyTorchJob/ddp, gpus: 1, ends: true}
ask: ddp-worker-1
verdict: waiting
rules: [gpus-busy]
silent: [gang-incomplete]
