story: Volcano keeps a job out of a cluster whose GPU pool is scaled to zero.
objects:
- {node: cpu-1}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, name: lab, spec: {}, status: {state: Open}}
- {kind: ConfigMap, name: cluster-autoscaler-status, namespace: kube-system, data: {status: 'autoscalerStatus: Running'}}
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  name: ddp
  spec: {schedulerName: volcano, queue: lab, minAvailable: 1, tasks: [{name: w, replicas: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 2}}}]}}}]}
  status: {state: {phase: Pending}}
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  name: ddp-pg
  owner: Job/ddp
  spec: {queue: lab, minMember: 1, minResources: {nvidia.com/gpu: '2'}}
  status: {phase: Pending}
  events: [[Normal, Unschedulable, queue resource quota insufficient]]
ask: job.batch.volcano.sh/ddp
verdict: unknown
rules: [autoscaler-scaling-up]
long: true
