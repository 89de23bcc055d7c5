story: Exit code 137 alone is no proof of an OOM kill; here a probe did it.
objects:
- {node: gpu-1, gpus: 1}
- {pod: app, gpus: 1, state: {crash: 137}, log: loading weights, events: [[Warning, Unhealthy, "Liveness probe failed: connection refused"]]}
ask: app
verdict: failed
rules: [container-crashed]
silent: [oom-killed]
says: [Liveness probe failed]
