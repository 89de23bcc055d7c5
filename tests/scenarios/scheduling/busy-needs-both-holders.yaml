story: One of two holders ends, and that is not enough.
objects:
- {node: gpu-1, gpus: 2}
- {pod: short, gpus: 1, ends: true, state: running}
- {pod: notebook, gpus: 1, state: running}
- {pod: done, gpus: 2, at: gpu-1, ends: true, state: succeeded}
- {pod: train, gpus: 2}
ask: train
verdict: blocked
rules: [gpus-busy]
says: [pod/notebook]
never: [pod/done]
