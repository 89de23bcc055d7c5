story: No node has the label at all; an admin may add it.
objects:
- {node: gpu-1, gpus: 1}
- {pod: train, gpus: 1, selects: {team: vision}}
ask: train
verdict: blocked
rules: [selector-mismatch]
says: [kubectl label node gpu-1 team=vision]
fix: 2
