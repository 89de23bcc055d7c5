story: An image gives no GPU.
objects:
- {node: node-a, gpus: 1}
file: |
  - step: {name: train, image: "nvcr.io/nvidia/pytorch:24.01-py3", command: python train.py}
ask: fit -f file.yaml
verdict: healthy
rules: [valohai-environment]
says: [--k8s-device nvidia.com/gpu=1]
