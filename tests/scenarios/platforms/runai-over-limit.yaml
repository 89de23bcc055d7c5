story: A Run:ai project is at its limit, and the job that uses it will end.
long: true
namespace: runai-vision
objects:
- {node: node-a, gpus: 8}
- {apiVersion: scheduling.run.ai/v2, kind: Queue, name: vision, spec: {resources: {gpu: {quota: 2, limit: 4}}}}
- {pod: first, gpus: 3, at: node-a, ends: true, labels: {runai/queue: vision}, spec: {schedulerName: runai-scheduler}, state: running}
- {pod: second, gpus: 2, labels: {runai/queue: vision}, spec: {schedulerName: runai-scheduler},
   events: [[Warning, Unschedulable, "vision quota has reached the allowable limit of GPUs. Limit is 4 GPUs, currently 3 GPUs allocated and workload requested 2 GPUs"]]}
ask: second
verdict: waiting
rules: [queue-quota]
says: [pod/first, in Run:ai]
never: [kubectl patch]
