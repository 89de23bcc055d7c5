story: A selector leaves the broken pool out.
long: true
objects:
- {node: gpu-1, gpus: 1, labels: {pool: a}}
- {node: gpu-2, gpus: 0, labels: {pool: b}}
ask: check -l pool=a
verdict: healthy
