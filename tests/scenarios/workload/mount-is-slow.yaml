story: A new pod's mount has only timed out, which the kubelet gets over.
long: true
objects:
- {node: gpu-1, gpus: 1}
- {pod: train, gpus: 1, state: creating, events: [[Warning, FailedMount, 'MountVolume.SetUp failed for volume "token" : failed to sync configmap cache: timed out waiting for the condition']]}
ask: train
verdict: waiting
rules: [mount-failed]
never: [Create what]
