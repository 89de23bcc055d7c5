story: A pod of higher priority took its place.
objects:
- {node: gpu-1, gpus: 1}
- {pod: app, gpus: 1, ends: true, state: {crash: 137},
   patch: {conditions: [{type: DisruptionTarget, status: "True", reason: PreemptionByScheduler, message: preempting to accommodate a higher priority pod}]}}
ask: app
verdict: failed
rules: [preempted]
silent: [oom-killed, container-crashed]
