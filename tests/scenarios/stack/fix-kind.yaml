story: kind has no GPU flag.
long: true
objects:
- {node: kind-control-plane, spec: {providerID: "kind://docker/kind/kind-control-plane"}}
- {pod: app, gpus: 1}
ask: app
verdict: blocked
rules: [device-plugin-missing]
says: [nvkind]
