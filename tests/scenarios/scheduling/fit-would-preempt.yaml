story: The holder never ends by itself, but the pod outranks it.
objects:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: placeholder, value: -10}
- {node: gpu-1, gpus: 1}
- {deployment: spare, gpus: 1, state: running, spec: {priorityClassName: placeholder}}
ask: fit --gpu 1
verdict: waiting
rules: [gpus-busy]
says: [preempt, deployment/spare]
