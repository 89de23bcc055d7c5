story: The quota has since been raised; now the GPUs are what is missing.
objects:
- {node: gpu-1, gpus: 2}
- {apiVersion: scheduling.run.ai/v2, kind: Queue, name: vision, spec: {resources: {gpu: {quota: 8, limit: -1}}}}
- {deployment: serve, gpus: 2, state: running}
- {apiVersion: scheduling.run.ai/v2alpha2, kind: PodGroup, name: pg-a, spec: {minMember: 1, queue: vision, priorityClassName: inference}, status: {}}
- pod: a
  gpus: 1
  annotations: {pod-group-name: pg-a}
  spec: {schedulerName: kai-scheduler}
  events: [[Warning, Unschedulable, 'Non-preemptible workload is over quota. Workload requested 1 GPUs, but vision quota is 0 GPUs, while 0 GPUs are already allocated for non-preemptible pods. Use a preemptible workload to go over quota.']]
  patch: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: 'no nodes with enough resources were found: 1 node(s) didn''t have enough resources: GPUs.'}]}
ask: a
verdict: blocked
rules: [gpus-busy]
long: true
