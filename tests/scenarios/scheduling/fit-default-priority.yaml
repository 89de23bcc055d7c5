story: The cluster's default priority outranks the holder.
long: true
objects:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: usual, value: 1000, globalDefault: true}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: low, value: 1}
- {node: gpu-1, gpus: 1}
- {deployment: serve, gpus: 1, state: running, spec: {priorityClassName: low}}
ask: fit --gpu 1
verdict: waiting
rules: [gpus-busy]
says: [preempt]
