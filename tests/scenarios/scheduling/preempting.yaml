story: The pod has preempted another, which is still shutting down.
objects:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: urgent, value: 1000}
- {node: gpu-1, gpus: 1}
- {pod: victim, gpus: 1, state: running, spec: {terminationGracePeriodSeconds: 600}}
- {pod: train, gpus: 1, spec: {priorityClassName: urgent}}
- {until: get pods, has: Terminating}
- {until: get pod train -o yaml, has: nominatedNodeName}
ask: train
verdict: waiting
rules: [gpus-busy]
says: [preempted, pod/victim]
