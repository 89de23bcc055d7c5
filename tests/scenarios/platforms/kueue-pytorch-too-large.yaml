story: A sweep finds a PyTorchJob with no pods that is larger than the whole quota.
objects:
- {node: node-a, gpus: 8}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, name: team, spec: {clusterQueue: research}}
- {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ddp, metadata: {labels: {kueue.x-k8s.io/queue-name: team}},
   spec: {runPolicy: {suspend: true}, pytorchReplicaSpecs: {Worker: {replicas: 3, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 2}}}]}}}}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, name: pytorchjob-ddp-4f2a1, owner: PyTorchJob/ddp, spec: {queueName: team, podSets: [{name: worker, count: 3, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 2}}}]}}}]},
   status: {conditions: [{type: QuotaReserved, status: "False", reason: ExceedsMaxQuota, message: "couldn't assign flavors to pod set worker: insufficient quota for nvidia.com/gpu in flavor default, request > maximum capacity (6 > 4)"}]}}
ask: -A
verdict: blocked
rules: [queue-quota]
says: [PyTorchJob, whole quota]
