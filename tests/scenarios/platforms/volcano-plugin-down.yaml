story: Volcano keeps a job out because no GPU is advertised. The queue is not the cause.
objects:
- {node: gpu-1, gpus: 0, labels: {nvidia.com/gpu.present: 'true'}}
- {plugin: nvidia-device-plugin, namespace: kube-system, state: {crash: 1}, log: 'Failed to initialize NVML: Driver/library version mismatch'}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, name: lab, spec: {}, status: {state: Open}}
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
verdict: blocked
rules: [driver-library-mismatch]
long: true
