story: The disk is in a zone that has no GPU.
objects:
- {node: gpu-1, gpus: 1, labels: {topology.kubernetes.io/zone: a}}
- {node: cpu-1, labels: {topology.kubernetes.io/zone: b}}
- kind: PersistentVolume
  name: disk
  spec:
    {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /data},
     nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]}}}
- {until: get pv, has: Available}
- {kind: PersistentVolumeClaim, name: data, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {until: get pvc, has: Bound}
- {pod: train, gpus: 1, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
ask: train
verdict: blocked
rules: [volume-conflict]
says: [topology.kubernetes.io/zone=b]
