story: Flyte's message about the quota runs over several lines.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 4}
- {kind: ResourceQuota, name: project-quota, spec: {hard: {limits.cpu: 4, requests.nvidia.com/gpu: 1}}}
- {until: get quota -n cv-production, has: 0/1}
- {pod: other, gpus: 0, asks: {cpu: 3}, ends: true, state: running}
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 1, nodeStatus: {n0: {phase: 2, TaskNodeStatus: {phase: 2, pState: AQJFeGNlZWRlZCByZXNvdXJjZXF1b3RhOiBleGNlZWRlZCBxdW90YTogcHJvamVjdC1xdW90YSwgcmVxdWVzdGVkOiBsaW1pdHMuY3B1PTIscmVxdWVzdHMubnZpZGlhLmNvbS9ncHU9MiwgdXNlZDogbGltaXRzLmNwdT0zLHJlcXVlc3RzLm52aWRpYS5jb20vZ3B1PTAsIGxpbWl0ZWQ6IGxpbWl0cy5jcHU9NCxyZXF1ZXN0cy5udmlkaWEuY29tL2dwdT0xAA==}}}}
ask: flyte/ex1
verdict: blocked
rules: [quota-exceeded]
long: true
