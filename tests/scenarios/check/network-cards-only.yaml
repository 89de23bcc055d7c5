story: Network cards under NVIDIA's domain, and a device with "npu" inside its name, are no accelerators.
objects:
- {node: cpu-1, has: {nvidia.com/hostdev: 8, nvidia.com/rdma_shared_device_a: 63, smarter-devices/uinput: 4}}
ask: check
verdict: blocked
rules: [no-gpu-nodes]
