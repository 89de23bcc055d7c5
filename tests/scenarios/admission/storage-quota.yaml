story: A StatefulSet's claim is above the storage quota.
objects:
- {node: gpu-1, gpus: 4}
- {kind: ResourceQuota, name: q, spec: {hard: {requests.storage: 10Gi}}}
- {until: get resourcequota q -o yaml, has: used}
- statefulset: llm
  gpus: 1
  pods: 0
  outer: {volumeClaimTemplates: [{metadata: {name: models}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}}]}
- {until: get events, has: FailedCreate}
ask: sts/llm
verdict: blocked
rules: [quota-exceeded]
long: true
