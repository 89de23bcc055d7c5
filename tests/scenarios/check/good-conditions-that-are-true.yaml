story: Conditions whose healthy state is True are no faults.
objects:
- node: gpu-1
  gpus: 1
  status: {conditions: [{type: Ready, status: 'True'}, {type: AcceleratedHardwareReady, status: 'True', reason: NvidiaGPUIsReady, message: Monitoring for the Nvidia GPU system is active}, {type: KernelReady, status: 'True', reason: KernelIsReady}, {type: EtcdIsVoter, status: 'True', message: Node is a voting member of the etcd cluster}]}
- node: gpu-2
  gpus: 8
  labels: {eks.amazonaws.com/nodegroup: x}
  status: {conditions: [{type: Ready, status: 'True'}, {type: AcceleratedHardwareReady, status: 'False', reason: NvidiaXID79Error, message: 'detected XID-79 on the instance, review kernel logs for additional information.'}]}
ask: node/gpu-1
verdict: healthy
long: true
