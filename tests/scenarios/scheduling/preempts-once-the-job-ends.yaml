story: Preempting the Deployment is not enough until a Job of higher priority has ended.
objects:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: urgent, value: 1000}
- {node: gpu-1, gpus: 2}
- {deployment: serve, gpus: 1, state: running}
- {job: first, gpus: 1, state: running, spec: {priorityClassName: urgent}}
- {pod: train, gpus: 2, spec: {priorityClassName: urgent}}
ask: train
verdict: waiting
rules: [gpus-busy]
says: [preempt]
