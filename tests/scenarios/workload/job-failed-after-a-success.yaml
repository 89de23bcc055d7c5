story: A Job failed although its newest pod succeeded.
objects:
- {node: gpu-1, gpus: 4}
- {job: train, gpus: 1, replicas: 2, outer: {completions: 2, completionMode: Indexed, backoffLimitPerIndex: 0}, state: running}
- run: kubectl patch $(kubectl get pod -o name|head -1) --subresource status --type merge -p '{"status":{"phase":"Failed","containerStatuses":[{"name":"main","image":"","imageID":"","ready":false,"restartCount":0,"state":{"terminated":{"exitCode":137,"reason":"OOMKilled"}}}]}}'
- run: kubectl patch $(kubectl get pod -o name|tail -1) --subresource status --type merge -p '{"status":{"phase":"Succeeded"}}'
- {until: 'get job train -o jsonpath={.status.conditions[*].type}', has: Failed}
ask: ''
verdict: failed
rules: [oom-killed]
long: true
