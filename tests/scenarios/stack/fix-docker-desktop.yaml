story: Docker Desktop's virtual machine has no GPU.
long: true
objects:
- {node: docker-desktop, info: {osImage: Docker Desktop}}
- {pod: app, gpus: 1}
ask: app
verdict: blocked
rules: [no-gpu-nodes]
says: [Docker Desktop]
