story: The group would do, but it is at zero and autoscaling is off.
long: true
objects:
- {node: node-a, gpus: 1}
- {apiVersion: ray.io/v1, kind: RayCluster, name: lab, spec: {workerGroupSpecs: [{groupName: small, replicas: 0, maxReplicas: 2, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}]}}
ask: fit raycluster/lab --ray num_gpus=1
verdict: blocked
rules: [ray-demand-unmet]
says: [cannot grow, enableInTreeAutoscaling]
