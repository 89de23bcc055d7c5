story: The pool has smaller nodes than the cluster.
long: true
objects:
- {node: big, gpus: 8}
- {node: small, gpus: 2, labels: {runai/node-pool: lab}}
- {pod: tune, gpus: 4, labels: {runai/node-pool: lab}, spec: {schedulerName: runai-scheduler},
   events: [[Warning, Unschedulable, "The pod default/tune requires GPU: 4. Max GPU resources available in a single node in the lab node-pool is topped at 2"]]}
ask: tune
verdict: blocked
rules: [request-exceeds-node]
