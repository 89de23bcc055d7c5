story: A taint, a selector and too much memory are all reported, with one fix for them all.
objects:
- {node: gpu-1, gpus: 1, memory: 16Gi, taints: [dedicated=ml], labels: {gpu-type: A100}}
- {node: cpu-1, memory: 256Gi}
- {deployment: serve, gpus: 1, asks: {memory: 32Gi}, selects: {gpu-type: a100}}
ask: deploy/serve
verdict: blocked
rules: [missing-toleration, selector-mismatch, request-exceeds-node]
silent: [insufficient-cpu-memory]
fix: 1
