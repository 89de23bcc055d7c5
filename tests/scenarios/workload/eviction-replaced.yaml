story: An evicted pod's replacement is starting.
objects:
- {node: gpu-1, gpus: 4}
- {deployment: d, gpus: 1, state: {failed: Evicted, message: 'The node was low on resource: memory.'}}
- {until: get pods --field-selector spec.nodeName=gpu-1, has: Pending}
ask: deploy/d
verdict: waiting
long: true
