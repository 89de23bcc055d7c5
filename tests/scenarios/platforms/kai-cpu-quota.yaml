story: It is the queue's CPU quota that refuses the pod.
objects:
- {node: gpu-1, gpus: 8}
- {apiVersion: scheduling.run.ai/v2, kind: Queue, name: vision, spec: {resources: {gpu: {quota: 4, limit: -1}}}}
- apiVersion: scheduling.run.ai/v2alpha2
  kind: PodGroup
  name: pg-a
  spec: {minMember: 1, queue: vision, priorityClassName: inference}
  status: {schedulingConditions: [{type: UnschedulableOnNodePool, nodePool: default, status: 'True', reasons: [{reason: NonPreemptibleOverQuota, message: 'Non-preemptible workload is over quota. Workload requested 8 CPU cores, but vision quota is 0 cores, while 0 cores are already allocated for non-preemptible pods. Use a preemptible workload to go over quota.'}]}]}
- {pod: a, gpus: 1, annotations: {pod-group-name: pg-a}, spec: {schedulerName: kai-scheduler}, asks: {cpu: 8}}
ask: a
verdict: blocked
rules: [queue-quota]
says: [CPU quota]
long: true
