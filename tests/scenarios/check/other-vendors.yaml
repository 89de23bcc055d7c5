story: One node of each other vendor.
long: true
objects:
- {node: amd, gpus: 8, resource: amd.com/gpu}
- {node: intel, gpus: 1, resource: gpu.intel.com/i915}
- {node: gaudi, gpus: 8, resource: habana.ai/gaudi}
- {node: neuron, gpus: 1, resource: aws.amazon.com/neuron, labels: {node.kubernetes.io/instance-type: inf2.xlarge}}
- {node: ascend, gpus: 8, resource: huawei.com/Ascend910}
- {node: tpu, gpus: 4, resource: google.com/tpu}
ask: check
verdict: healthy
