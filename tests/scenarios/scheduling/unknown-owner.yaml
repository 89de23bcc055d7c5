story: Any kind that owns pods is found by discovery.
objects:
- {node: gpu-1, gpus: 1}
- {apiVersion: example.com/v1, kind: Experiment, name: tune}
- {pod: tune-0, gpus: 2, owner: Experiment/tune}
ask: experiments/tune
verdict: blocked
rules: [request-exceeds-node]
