story: A validator failed once, and a later one passed.
objects:
- {node: gpu-1, gpus: 8}
- pod: nvidia-cuda-validator-abcde
  at: gpu-1
  ends: true
  init: [cuda-validation]
  labels: {app: nvidia-cuda-validator}
  state: {init: cuda-validation, crash: 1}
  log: Failed to allocate device vector A (error code system not yet initialized)!
- {run: sleep 1}  # Creation times are whole seconds.
- {daemonset: nvidia-operator-validator, init: [driver-validation, toolkit-validation, cuda-validation, plugin-validation], state: running}
- {pod: nvidia-cuda-validator-fghij, at: gpu-1, ends: true, init: [cuda-validation], labels: {app: nvidia-cuda-validator}, state: succeeded}
- {pod: t, gpus: 1, state: running}
ask: check
verdict: healthy
long: true
