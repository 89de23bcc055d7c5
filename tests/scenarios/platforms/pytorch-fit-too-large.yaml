story: Before it is submitted, a distributed job whose workers never fit at once.
objects:
- {node: gpu-1, gpus: 4}
file: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: ddp}, spec: {pytorchReplicaSpecs: {Worker: {replicas: 3, template: {spec: {restartPolicy: OnFailure, containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 2}}}]}}}}}}
ask: fit -f file.yaml
verdict: blocked
rules: [gang-incomplete]
says: [needs 3 at once, room for 2]
