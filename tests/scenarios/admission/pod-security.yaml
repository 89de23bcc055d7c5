story: Pod Security refuses the pod, which only the server's own words show.
namespace: locked
objects:
- {node: gpu-1, gpus: 1}
- {kind: Namespace, metadata: {name: locked, labels: {pod-security.kubernetes.io/enforce: restricted}}}
- {deployment: serve, gpus: 1, pods: 0}
- {until: get events -n locked, has: FailedCreate}
ask: deploy/serve
verdict: blocked
rules: [admission-denied]
silent: [runtime-class-missing]
says: [PodSecurity]
