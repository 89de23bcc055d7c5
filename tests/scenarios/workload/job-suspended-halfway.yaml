story: One pod succeeded before the Job was suspended.
objects:
- {node: gpu-1, gpus: 4}
- {job: train, gpus: 1, replicas: 1, outer: {completions: 3}, state: succeeded}
- {until: get pods, has: Pending}
- run: kubectl patch job train -p '{"spec":{"suspend":true}}'
- {until: get pods, has: Terminating}
- {run: kubectl delete pod --field-selector status.phase=Pending --force}
ask: job/train
verdict: blocked
rules: [scheduling-gated]
long: true
