story: One index of a Job has failed for good while others run.
objects:
- {node: gpu-1, gpus: 4}
- {job: train, gpus: 1, replicas: 3, outer: {completions: 3, completionMode: Indexed, backoffLimitPerIndex: 0}, state: running}
- run: p=$(kubectl get pod -o name|head -1); kubectl patch $p --subresource status --type merge -p '{"status":{"phase":"Failed","containerStatuses":[{"name":"main","image":"","imageID":"","ready":false,"restartCount":0,"state":{"terminated":{"exitCode":137,"reason":"OOMKilled"}}}]}}'
- {until: get job train -o yaml, has: 'failedIndexes: "0"'}
ask: job/train
verdict: failed
rules: [oom-killed]
long: true
