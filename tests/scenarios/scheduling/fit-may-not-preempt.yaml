story: A higher priority that never preempts gets no holder's place.
long: true
objects:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: polite, value: 1000, globalDefault: true, preemptionPolicy: Never}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: low, value: 1}
- {node: gpu-1, gpus: 1}
- {deployment: serve, gpus: 1, state: running, spec: {priorityClassName: low}}
ask: fit --gpu 1
verdict: blocked
rules: [gpus-busy]
never: [preempt]
