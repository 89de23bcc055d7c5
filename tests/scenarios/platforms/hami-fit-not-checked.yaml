story: HAMi's webhook will hand the pod to its own scheduler, so the fix cannot be checked.
long: true
objects:
- {node: node-a, gpus: 10, taints: [dedicated=lab], annotations: {hami.io/node-nvidia-register: '[{"id":"GPU-a","count":10,"devmem":15360,"devcore":100,"type":"NVIDIA-Tesla T4","health":true}]'}}
file: {apiVersion: v1, kind: Pod, metadata: {name: share}, spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1, nvidia.com/gpumem: 3000}}}]}}
ask: fit -f file.yaml
verdict: blocked
rules: [missing-toleration]
never: ["checked: "]
