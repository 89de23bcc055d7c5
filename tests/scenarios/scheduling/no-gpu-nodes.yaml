story: A cloud cluster of CPU machines.
objects:
- {node: a, labels: {node.kubernetes.io/instance-type: m5.xlarge, eks.amazonaws.com/nodegroup: a}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [no-gpu-nodes]
confidence: certain
silent: [wrong-resource-name, request-exceeds-node]
says: [m5.xlarge, eksctl]
fix: 1
