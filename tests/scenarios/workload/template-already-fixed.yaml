story: The StatefulSet's template is fixed, and its stuck pod is not replaced.
objects:
- {node: gpu-1, gpus: 4, taints: [nvidia.com/gpu=present]}
- {statefulset: llm, gpus: 1, replicas: 1}
- {run: 'kubectl patch sts llm -p ''{"spec":{"template":{"spec":{"tolerations":[{"key":"nvidia.com/gpu","operator":"Exists"}]}}}}'''}
ask: sts/llm
verdict: blocked
rules: [missing-toleration]
says: [kubectl delete pod llm-0]
long: true
