story: The first attempt failed; the retry waits for quota. The old failure is not the cause.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 4}
- {kind: ResourceQuota, name: project-quota, spec: {hard: {requests.nvidia.com/gpu: 1}}}
- {until: get quota -n cv-production, has: 0/1}
- pod: ex1-n0-0
  gpus: 1
  ends: true
  container: ex1-n0-0
  labels: {execution-id: ex1, project: cv, domain: production, workflow-name: wf, node-id: n0, task-name: train-fit}
  state: {crash: 1}
  log: 'ConnectionError: reset'
- {deployment: serve, gpus: 1, state: running}
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: ex1
  metadata: {labels: {execution-id: ex1, project: cv, domain: production}}
  status: {phase: 1, nodeStatus: {n0: {phase: 2, attempts: 1, TaskNodeStatus: {phase: 2, pState: AQJFeGNlZWRlZCByZXNvdXJjZXF1b3RhOiBleGNlZWRlZCBxdW90YTogcHJvamVjdC1xdW90YSwgcmVxdWVzdGVkOiByZXF1ZXN0cy5udmlkaWEuY29tL2dwdT0xLCB1c2VkOiByZXF1ZXN0cy5udmlkaWEuY29tL2dwdT0xLCBsaW1pdGVkOiByZXF1ZXN0cy5udmlkaWEuY29tL2dwdT0xAA==}}}}
ask: flyte/ex1
verdict: blocked
rules: [quota-exceeded]
long: true
