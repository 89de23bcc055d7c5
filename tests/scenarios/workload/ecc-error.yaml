story: The program met a memory fault of the card.
long: true
objects:
- {node: gpu-1, gpus: 1}
- {pod: train, gpus: 1, ends: true, state: {crash: 1}, log: "RuntimeError: CUDA error: uncorrectable ECC error encountered"}
ask: train
verdict: failed
rules: [gpus-unhealthy]
