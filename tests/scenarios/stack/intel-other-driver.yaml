story: Intel's resource is named after the kernel driver.
long: true
objects:
- {node: gpu-1, gpus: 1, resource: gpu.intel.com/xe, has: {gpu.intel.com/xe_monitoring: 1}}
- {pod: app, gpus: 1, resource: gpu.intel.com/i915}
ask: app
verdict: blocked
rules: [wrong-resource-name]
says: [gpu.intel.com/xe]
fix: 1
