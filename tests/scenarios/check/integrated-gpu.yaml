story: A CPU node's integrated graphics need no plugin.
objects:
- {node: nuc-1, labels: {intel.feature.node.kubernetes.io/gpu: 'true'}}
- {node: gpu-1, gpus: 1, labels: {nvidia.com/gpu.present: 'true'}}
- {plugin: nvidia-device-plugin-daemonset, selects: {nvidia.com/gpu.present: 'true'}, state: running}
ask: check
verdict: healthy
long: true
