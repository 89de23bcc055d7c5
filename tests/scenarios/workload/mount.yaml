story: A ConfigMap does not exist.
objects:
- {node: gpu-1, gpus: 1}
- {pod: app, gpus: 1, state: creating, events: [[Warning, FailedMount, 'MountVolume.SetUp failed for volume "config" : configmap "settings" not found']]}
ask: app
verdict: blocked
rules: [mount-failed]
says: [settings]
