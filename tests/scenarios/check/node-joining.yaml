story: A node that is joining is no fault of the cluster.
objects:
- {node: gpu-1, gpus: 1, labels: {node.kubernetes.io/instance-type: g5.xlarge}}
- node: gpu-2
  taints: [node.kubernetes.io/not-ready]
  labels: {node.kubernetes.io/instance-type: g5.xlarge}
  status: {conditions: [{type: Ready, status: 'False', reason: KubeletNotReady, message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'}]}
ask: check
verdict: healthy
rules: [node-unavailable]
long: true
