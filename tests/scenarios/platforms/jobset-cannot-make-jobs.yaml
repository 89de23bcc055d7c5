story: A JobSet's Jobs are refused.
objects:
- {node: gpu-1, gpus: 4}
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  name: js
  spec: {replicatedJobs: [{name: w, replicas: 1, template: {spec: {parallelism: 2, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}}}]}
  events: [[Warning, JobCreationFailed, 'job "js-w-0" creation failed with error: Job.batch "js-w-0" is invalid: spec.template.labels: Invalid value: must be no more than 63 characters']]
ask: -A
verdict: blocked
rules: [admission-denied]
long: true
