story: Each pod fits now; both will once another job has ended.
objects:
- {node: node-a, gpus: 2}
- {node: node-b, gpus: 2}
- {pod: earlier, gpus: 2, at: node-a, ends: true, state: running}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, name: pair, spec: {queue: default, minMember: 2}, status: {phase: Inqueue}}
- {job: ddp, replicas: 2, gpus: 2, annotations: {scheduling.k8s.io/group-name: pair}, spec: {schedulerName: volcano}}
ask: job/ddp
verdict: waiting
rules: [gang-incomplete]
