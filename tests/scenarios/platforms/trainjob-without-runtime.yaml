story: A TrainJob names a runtime that does not exist.
objects:
- {node: gpu-1, gpus: 8}
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  name: ft
  spec: {runtimeRef: {name: torch}, trainer: {numNodes: 2, resourcesPerNode: {limits: {nvidia.com/gpu: 4}}}}
  status: {conditions: [{type: Failed, status: 'True', reason: TrainingRuntimeNotSupported, message: unsupported runtime}]}
ask: trainjob/ft
verdict: blocked
rules: [admission-denied]
long: true
