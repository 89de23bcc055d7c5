story: A Flyte 2 run caught its child's failure and finished.
namespace: cv-production
objects:
- {node: gpu-1, gpus: 1}
- apiVersion: flyte.org/v1
  kind: TaskAction
  name: r1-a0
  metadata: {labels: {flyte.org/run: r1, flyte.org/action: a0, project: cv, domain: production, task-name: train.fit}}
  status: {conditions: [{type: Succeeded, status: 'True', reason: '', message: ''}]}
- apiVersion: flyte.org/v1
  kind: TaskAction
  name: r1-b1
  metadata: {labels: {flyte.org/run: r1, flyte.org/action: b1, project: cv, domain: production, task-name: train.fit}}
  status: {conditions: [{type: Failed, status: 'True', reason: PermanentFailure, message: OOMKilled exit code 137}]}
- apiVersion: flyte.org/v1
  kind: TaskAction
  name: r1-b2
  metadata: {labels: {flyte.org/run: r1, flyte.org/action: b2, project: cv, domain: production, task-name: train.fit}}
  status: {conditions: [{type: Succeeded, status: 'True', reason: '', message: ''}]}
ask: flyte/r1
verdict: healthy
long: true
