story: An explicit num-gpus wins over the container's limit.
long: true
objects:
- {node: node-a, gpus: 1}
- {apiVersion: ray.io/v1, kind: RayCluster, name: lab,
   spec: {workerGroupSpecs: [{groupName: small, replicas: 1, rayStartParams: {num-gpus: "0"}, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}]}}
ask: fit raycluster/lab --ray num_gpus=1
verdict: blocked
rules: [ray-demand-unmet]
says: [Remove `num-gpus`]
