story: One pod set waits for quota, and the other is above the whole of it.
objects:
- {node: gpu-1, gpus: 8}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  name: cq
  spec: {resourceGroups: [{coveredResources: [nvidia.com/gpu], flavors: [{name: l4, resources: [{name: nvidia.com/gpu, nominalQuota: 8}]}]}]}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, name: team, spec: {clusterQueue: cq}}
- {job: first, gpus: 8, state: running, meta: {labels: {kueue.x-k8s.io/queue-name: team}}}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  name: job-first
  owner: Job/first
  spec: {queueName: team, podSets: [{name: main, count: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 8}}}]}}}]}
  status: {conditions: [{type: QuotaReserved, status: 'True', reason: '', message: ''}, {type: Admitted, status: 'True', reason: '', message: ''}], admission: {clusterQueue: cq}}
- {job: train, gpus: 4, pods: 0, outer: {suspend: true}, meta: {labels: {kueue.x-k8s.io/queue-name: team}}}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  name: job-train-1
  owner: Job/train
  spec: {queueName: team, podSets: [{name: main, count: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 4}}}]}}}]}
  status: {conditions: [{type: QuotaReserved, status: 'False', reason: Pending, message: 'couldn''t assign flavors to pod set head: insufficient unused quota for cpu in flavor l4, 1 more needed; couldn''t assign flavors to pod set worker: insufficient quota for nvidia.com/gpu in flavor t4, previously considered podsets requests (0) + current podset request (4) > maximum capacity (2)'}]}
ask: job/train
verdict: blocked
rules: [queue-quota]
long: true
