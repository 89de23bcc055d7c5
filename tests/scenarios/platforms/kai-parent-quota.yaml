story: The department's quota is used up, not the project's.
objects:
- {node: gpu-1, gpus: 8}
- {apiVersion: scheduling.run.ai/v2, kind: Queue, name: research, spec: {resources: {gpu: {quota: 4, limit: -1}}}}
- {apiVersion: scheduling.run.ai/v2, kind: Queue, name: vision, spec: {resources: {gpu: {quota: 4, limit: -1}}, parentQueue: research}}
- {apiVersion: scheduling.run.ai/v2, kind: Queue, name: nlp, spec: {resources: {gpu: {quota: 4, limit: -1}}, parentQueue: research}}
- apiVersion: scheduling.run.ai/v2alpha2
  kind: PodGroup
  name: pg-j
  spec: {minMember: 1, queue: nlp, priorityClassName: inference}
  status: {}
  namespace: nlp
- {pod: j, gpus: 3, annotations: {pod-group-name: pg-j}, spec: {schedulerName: kai-scheduler}, namespace: nlp, at: gpu-1, state: running, ends: true}
- {apiVersion: scheduling.run.ai/v2alpha2, kind: PodGroup, name: pg-s, spec: {minMember: 1, queue: vision, priorityClassName: inference}, status: {}}
- {pod: s, gpus: 1, annotations: {pod-group-name: pg-s}, spec: {schedulerName: kai-scheduler}, at: gpu-1, state: running}
- apiVersion: scheduling.run.ai/v2alpha2
  kind: PodGroup
  name: pg-a
  spec: {minMember: 1, queue: vision, priorityClassName: inference}
  status: {schedulingConditions: [{type: UnschedulableOnNodePool, nodePool: default, status: 'True', reasons: [{reason: NonPreemptibleOverQuota, message: 'Non-preemptible workload is over quota. Workload requested 2 GPUs, but research quota is 4 GPUs, while 4 GPUs are already allocated for non-preemptible pods. Use a preemptible workload to go over quota.'}]}]}
- {pod: a, gpus: 2, annotations: {pod-group-name: pg-a}, spec: {schedulerName: kai-scheduler}}
ask: a
verdict: waiting
rules: [queue-quota]
says: [research]
long: true
