story: A CronJob's failed run is followed by one that succeeded.
objects:
- {node: gpu-1, gpus: 1}
- {cronjob: nightly, gpus: 1}
- {job: nightly-29000001, gpus: 1, owner: CronJob/nightly, outer: {backoffLimit: 0}, state: {crash: 1}, log: boom}
- {run: sleep 1}  # Creation times are whole seconds.
- {job: nightly-29000002, gpus: 1, owner: CronJob/nightly, state: succeeded}
ask: ''
long: true
