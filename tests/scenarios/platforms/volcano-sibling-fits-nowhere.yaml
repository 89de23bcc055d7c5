story: This pod fits, and another of its gang never will.
objects:
- {node: gpu-1, gpus: 4}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, name: lab, spec: {}, status: {state: Open}}
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  name: ddp
  spec: {schedulerName: volcano, queue: lab, minAvailable: 2, tasks: [{name: w, replicas: 2, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}]}
  status: {state: {phase: Pending}}
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  name: ddp-pg
  owner: Job/ddp
  spec: {queue: lab, minMember: 2, minResources: {nvidia.com/gpu: '9'}}
  status: {phase: Inqueue}
  events: []
- pod: ddp-ps-0
  gpus: 1
  owner: Job/ddp
  ends: true
  patch: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: 'Pod default/ddp-ps-0 can possibly be assigned to gpu-1, once minAvailable is satisfied'}]}
  annotations: {scheduling.k8s.io/group-name: ddp-pg}
  spec: {schedulerName: volcano}
- pod: ddp-w-0
  gpus: 8
  owner: Job/ddp
  ends: true
  patch: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are unavailable: 1 Insufficient nvidia.com/gpu.'}]}
  annotations: {scheduling.k8s.io/group-name: ddp-pg}
  spec: {schedulerName: volcano}
ask: ddp-ps-0
verdict: blocked
rules: [gang-incomplete]
says: [ddp-w-0]
long: true
