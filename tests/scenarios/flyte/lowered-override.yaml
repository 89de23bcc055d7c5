story: An override asks for four GPUs, and the limit silently makes it one.
namespace: demo-development
objects:
- {node: gpu-1, gpus: 4}
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: exec1
  executionConfig: {TaskResources: {Requests: {GPU: "0"}, Limits: {CPU: "8", GPU: "1"}}}
  spec: {nodes: {n0: {resources: {requests: {nvidia.com/gpu: "4"}}}}}
  status: {phase: 1, nodeStatus: {n0: {phase: 2}}}
- {pod: exec1-n0-0, gpus: 1, ends: true, state: running, labels: {execution-id: exec1, node-id: n0, project: demo, domain: development}}
ask: flyte/exec1
verdict: degraded
rules: [flyte-resource-limit]
says: ['gpu: "4"']
