story: MicroK8s has an add-on.
long: true
objects:
- {node: box, labels: {microk8s.io/cluster: "true"}}
- {pod: app, gpus: 1}
ask: app
verdict: blocked
rules: [device-plugin-missing]
says: [microk8s enable nvidia]
