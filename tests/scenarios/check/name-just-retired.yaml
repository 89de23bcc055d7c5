story: The plugin has just moved to MIG names, and the kubelet still counts the old one.
long: true
objects:
- {node: gpu-1, gpus: 1, healthy: 0, has: {nvidia.com/mig-1g.5gb: 7}}
- {plugin: nvidia-device-plugin, state: {minutes: 1}}
ask: check
verdict: healthy
rules: [device-plugin-failing]
silent: [gpus-unhealthy]
