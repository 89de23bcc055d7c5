story: minikube has an add-on.
long: true
objects:
- {node: minikube, labels: {minikube.k8s.io/name: minikube}}
- {pod: app, gpus: 1}
ask: app
verdict: blocked
rules: [device-plugin-missing]
says: [minikube addons enable nvidia-device-plugin, --gpus all]
