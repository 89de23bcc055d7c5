story: KAI's webhook refuses a fraction beside a whole GPU.
long: true
objects:
- {node: node-a, gpus: 2}
file: {apiVersion: v1, kind: Pod, metadata: {name: both, annotations: {gpu-fraction: "0.5"}}, spec: {schedulerName: kai-scheduler, containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}
ask: fit -f file.yaml
verdict: blocked
rules: [gpu-share-misconfigured]
