story: A TrainJob has no pod template of its own, and names a queue that does not exist.
long: true
objects:
- {node: node-a, gpus: 8}
- {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, name: tune, metadata: {labels: {kueue.x-k8s.io/queue-name: team}},
   spec: {suspend: true, trainer: {numNodes: 2, resourcesPerNode: {limits: {nvidia.com/gpu: 4}}}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, name: trainjob-tune-4f2a1, owner: TrainJob/tune, spec: {queueName: team, podSets: [{name: node, count: 2, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 4}}}]}}}]},
   status: {conditions: [{type: QuotaReserved, status: "False", reason: Inadmissible, message: "LocalQueue team doesn't exist"}]}}
ask: trainjob/tune
verdict: blocked
rules: [queue-misconfigured]
