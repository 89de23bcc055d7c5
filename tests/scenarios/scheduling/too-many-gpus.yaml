story: A Job asks for more GPUs than any node has.
objects:
- {node: gpu-1, gpus: 4}
- {node: gpu-2, gpus: 2}
- {job: train, gpus: 8}
ask: job/train
verdict: blocked
rules: [request-exceeds-node]
silent: [gpus-fragmented]
says: [recreate, "nvidia.com/gpu: 4"]
fix: 1
