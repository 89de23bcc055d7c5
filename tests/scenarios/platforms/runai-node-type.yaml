story: A mistyped node type is put right with a flag of the runai command, and is not called checked.
namespace: runai-vision
objects:
- {node: node-a, gpus: 2, labels: {run.ai/type: dgx-a100}}
- {pod: tune, gpus: 1, selects: {run.ai/type: dgx-A100}, spec: {schedulerName: runai-scheduler},
   events: [[Warning, Unschedulable, "no nodes with enough resources were found: 1 node(s) didn't match Pod's node affinity/selector."]]}
ask: tune
verdict: blocked
rules: [selector-mismatch]
says: [runai training submit, -p vision, --node-type dgx-a100, --gpu-devices-request 1]
never: ["checked: "]
