story: JupyterHub's notebooks restart only on failure, and still never end by themselves.
objects:
- {node: gpu-1, gpus: 1}
- {pod: jupyter-ada, gpus: 1, state: running, labels: {app: jupyterhub, component: singleuser-server}, spec: {restartPolicy: OnFailure}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [gpus-busy]
