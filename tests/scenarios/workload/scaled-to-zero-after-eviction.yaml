story: An evicted pod is left of a Deployment that is scaled to zero.
objects:
- {node: gpu-1, gpus: 4}
- {deployment: d, gpus: 1, state: {failed: Evicted, message: 'The node was low on resource: memory.'}}
- {until: get pods --field-selector spec.nodeName=gpu-1, has: Pending}
- {run: kubectl scale deploy d --replicas 0}
- {until: get pods, has: Terminating}
- {run: kubectl delete pod --field-selector status.phase=Pending --force}
ask: deploy/d
verdict: healthy
long: true
