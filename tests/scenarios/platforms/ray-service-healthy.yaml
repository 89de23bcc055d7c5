story: The log keeps an old complaint that a group can meet by now.
objects:
- {node: node-a, gpus: 1, labels: {nvidia.com/gpu.product: Tesla-T4}}
- apiVersion: ray.io/v1
  kind: RayService
  name: chat
  spec:
    rayClusterConfig: &cluster
      headGroupSpec: {template: {spec: {containers: [{name: ray-head, image: rayproject/ray, resources: {limits: {cpu: 2}}}]}}}
      workerGroupSpecs: [{groupName: small, replicas: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}]
- {apiVersion: ray.io/v1, kind: RayCluster, name: chat-r1, owner: RayService/chat, spec: *cluster}
- {pod: chat-r1-head, owner: RayCluster/chat-r1, container: ray-head, labels: {ray.io/node-type: head}, state: running,
   log: "Error: No available node types can fulfill resource request {'GPU': 1.0, 'accelerator_type:T4': 0.001}."}
- {pod: chat-r1-worker, owner: RayCluster/chat-r1, gpus: 1, labels: {ray.io/node-type: worker, ray.io/group: small}, state: running}
ask: rayservice/chat
verdict: healthy
silent: [ray-demand-unmet]
