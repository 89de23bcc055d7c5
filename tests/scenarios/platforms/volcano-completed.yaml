story: A completed Volcano job has no pods, and needs none.
objects:
- {node: gpu-1, gpus: 8}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, name: lab, spec: {}, status: {state: Open}}
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  name: ddp
  spec: {schedulerName: volcano, queue: lab, minAvailable: 2, tasks: [{name: w, replicas: 2, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 2}}}]}}}]}
  status: {state: {phase: Completed}}
ask: job.batch.volcano.sh/ddp
verdict: healthy
long: true
