story: A large image is still being pulled.
objects:
- {node: gpu-1, gpus: 1}
- {pod: app, gpus: 1, state: creating, events: [[Normal, Pulling, Pulling image]]}
ask: app
verdict: waiting
silent: [image-pull-failed]
says: [being pulled]
