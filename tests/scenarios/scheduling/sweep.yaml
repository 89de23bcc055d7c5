story: Fifty pods and a Job share one cause; a healthy GPU pod and a Pending CPU pod are left out.
objects:
- {node: gpu-1, gpus: 2, taints: [nvidia.com/gpu=present]}
- {pod: fine, gpus: 1, tolerates: [nvidia.com/gpu], state: running}
- {pod: web}
- {deployment: serve, replicas: 50, gpus: 1}
- {job: train, namespace: other, gpus: 1}
ask: -A
verdict: blocked
rules: [missing-toleration]
never: [fine, web]
