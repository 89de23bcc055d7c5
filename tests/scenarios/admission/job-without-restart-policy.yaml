story: A Job's template has no restartPolicy. A pod of it would be valid, and the Job is not.
objects:
- {node: gpu-1, gpus: 1}
file:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: train}
  spec: {template: {spec: {containers: [{name: main, image: x, resources: {limits: {nvidia.com/gpu: 1}}}]}}}
ask: fit -f file.yaml
verdict: blocked
rules: [admission-denied]
says: ['restartPolicy: Never']
long: true
