story: A PyTorchJob has no pods because its PodGroup is above the queue's capability.
long: true
objects:
- {node: node-a, gpus: 8}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: Queue, name: lab, spec: {capability: {nvidia.com/gpu: "4"}}, status: {state: Open}}
- {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ddp, spec: {pytorchReplicaSpecs: {Worker: {replicas: 3, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 2}}}]}}}}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, name: ddp, owner: PyTorchJob/ddp, status: {phase: Pending},
   spec: {queue: lab, minMember: 3, minResources: {nvidia.com/gpu: "6"}},
   events: [[Normal, Unschedulable, "queue resource quota insufficient: insufficient nvidia.com/gpu"]]}
ask: -A
verdict: blocked
rules: [queue-quota]
says: [allows 4]
