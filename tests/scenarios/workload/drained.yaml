story: A drain evicted the pod, so more memory would not have helped.
long: true
objects:
- {node: gpu-1, gpus: 1}
- {pod: app, gpus: 1, ends: true, state: {crash: 143},
   patch: {conditions: [{type: DisruptionTarget, status: "True", reason: EvictionByEvictionAPI, message: "Eviction API: evicting"}]}}
ask: app
verdict: failed
rules: [evicted]
says: [PodDisruptionBudget]
never: [ephemeral-storage]
