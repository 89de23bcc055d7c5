story: Three pods of two GPUs each fit alone on two nodes of three, never together.
objects:
- {node: node-a, gpus: 3}
- {node: node-b, gpus: 3}
- {apiVersion: scheduling.run.ai/v2alpha2, kind: PodGroup, name: pg-ddp, spec: {minMember: 3, queue: lab},
   status: {schedulingConditions: [{message: Resources were found for 2 pods while 3 are required for gang scheduling}]}}
- {job: ddp, replicas: 3, gpus: 2, annotations: {pod-group-name: pg-ddp}, spec: {schedulerName: kai-scheduler}}
ask: job/ddp
verdict: blocked
rules: [gang-incomplete]
says: [room for 2]
