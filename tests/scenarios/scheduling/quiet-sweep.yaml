story: A sweep that finds no trouble.
objects:
- {node: gpu-1, gpus: 1}
- {pod: fine, gpus: 1, state: running}
ask: -A
