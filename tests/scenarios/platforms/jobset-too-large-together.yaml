story: One more worker would fit when the Job ends, and the JobSet needs two more.
long: true
objects:
- {node: gpu-1, gpus: 2}
- {job: other, gpus: 1, state: running}
- {pod: js-0, gpus: 1, ends: true, state: running, labels: &js {jobset.sigs.k8s.io/jobset-name: js}}
- {pod: js-1, gpus: 1, ends: true, labels: *js}
- {pod: js-2, gpus: 1, ends: true, labels: *js}
ask: js-1
verdict: blocked
rules: [gang-incomplete]
says: [needs 3 at once, room for 2]
