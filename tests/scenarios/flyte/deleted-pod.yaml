story: A Flyte 2 action failed for memory, and its pod is gone.
namespace: flyte
objects:
- {node: gpu-1, gpus: 1}
- apiVersion: flyte.org/v1
  kind: TaskAction
  metadata: {name: run1-a0, labels: {flyte.org/run: run1, flyte.org/action: a0}}
  status: {conditions: [{type: Failed, status: "True", message: "[run1-a0-0] terminated with exit code (137). Reason [OOMKilled]."}]}
ask: run1
verdict: failed
rules: [oom-killed]
