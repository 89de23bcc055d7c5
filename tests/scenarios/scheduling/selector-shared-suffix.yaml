story: The product label has gained -SHARED.
objects:
- {node: gpu-1, gpus: 4, labels: {nvidia.com/gpu.product: Tesla-T4-SHARED}}
- cronjob: nightly
  gpus: 1
  spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: nvidia.com/gpu.product, operator: In, values: [Tesla-T4]}]}]}}}}
- {run: kubectl create job nightly-1 --from=cronjob/nightly}
- {until: get pods, has: Pending}
- {run: "true"}
ask: cronjob/nightly
verdict: blocked
rules: [selector-mismatch]
says: [Tesla-T4-SHARED, patch cronjob/nightly]
fix: 1
