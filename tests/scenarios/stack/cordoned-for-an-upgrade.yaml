story: The operator has cordoned the node to upgrade its driver.
objects:
- node: gpu-1
  gpus: 1
  spec: {unschedulable: true}
  labels: {nvidia.com/gpu.present: 'true', nvidia.com/gpu-driver-upgrade-state: pod-deletion-required}
- {pod: t, gpus: 1}
ask: t
verdict: waiting
rules: [node-unavailable]
long: true
