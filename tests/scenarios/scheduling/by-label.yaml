story: A label selector as the target.
objects:
- {node: gpu-1, gpus: 1}
- {pod: a, gpus: 2, labels: {run: one}}
- {pod: b, gpus: 2, labels: {run: one}}
- {pod: c, gpus: 1, labels: {run: two}, selects: {x: z}}
ask: -l run=one
verdict: blocked
rules: [request-exceeds-node]
says: [2 pods]
