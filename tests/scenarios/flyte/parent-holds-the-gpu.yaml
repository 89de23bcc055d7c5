story: A Flyte 2 parent holds the only GPU while it awaits a child that needs one.
namespace: flyte
objects:
- {node: gpu-1, gpus: 1}
- {pod: run1-a0-0, gpus: 1, ends: true, state: running, labels: {flyte.org/run: run1, flyte.org/action: a0, flyte.org/is-root: "true", task-name: main}}
- {pod: run1-b7-0, gpus: 1, ends: true, labels: {flyte.org/run: run1, flyte.org/action: b7, task-name: fit}}
ask: flyte/run1
verdict: blocked
rules: [gpus-busy]
