story: A pod with no GPU lacks memory on the ordinary nodes; the GPU node's taint is there to keep it off.
objects:
- {node: gpu-1, gpus: 1, taints: [nvidia.com/gpu=present]}
- {node: cpu-1, memory: 16Gi}
- {deployment: cache, asks: {memory: 12Gi}, state: running}
- {pod: etl, asks: {memory: 8Gi}}
ask: etl
verdict: blocked
rules: [insufficient-cpu-memory]
silent: [missing-toleration]
