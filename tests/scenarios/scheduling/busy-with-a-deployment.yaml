story: A Deployment holds the A100 for ever. The T4 is free, but the selector is the user's wish.
objects:
- {node: a100, gpus: 1, labels: {gpu-type: a100}}
- {node: t4, gpus: 1, labels: {gpu-type: t4}}
- {deployment: serve, gpus: 1, selects: {gpu-type: a100}, state: running}
- {pod: train, gpus: 1, selects: {gpu-type: a100}}
ask: train
verdict: blocked
rules: [gpus-busy]
silent: [selector-mismatch, rollout-deadlock]
says: [deployment/serve, will not end by itself]
never: [delete deployment]
fix: 1
