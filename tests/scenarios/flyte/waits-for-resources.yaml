story: Flyte waits for a quota that a Job has filled, and its reason is not readable.
namespace: demo-development
objects:
- {node: gpu-1, gpus: 8}
- {kind: ResourceQuota, name: project-quota, spec: {hard: {requests.nvidia.com/gpu: 1}}}
- {until: get quota -n demo-development, has: 0/1}
- {job: other, gpus: 1, state: running}
- {apiVersion: flyte.lyft.com/v1alpha1, kind: FlyteWorkflow, name: exec1, status: {phase: 1, nodeStatus: {n0: {phase: 2, TaskNodeStatus: {phase: 2}}}}}
ask: flyte/exec1
verdict: waiting
rules: [quota-exceeded]
confidence: likely
