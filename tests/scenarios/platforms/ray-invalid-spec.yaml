story: KubeRay refuses the cluster's spec in an event, and makes no pods.
long: true
objects:
- {node: node-a, gpus: 1}
- {apiVersion: ray.io/v1, kind: RayCluster, name: lab, spec: {workerGroupSpecs: [{groupName: small, replicas: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}]},
   events: [[Warning, InvalidRayClusterSpec, headGroupSpec should have at least one container]]}
ask: raycluster/lab
verdict: blocked
rules: [admission-denied]
