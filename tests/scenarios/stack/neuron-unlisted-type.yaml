story: Neuron's plugin runs only on a fixed list of instance types.
long: true
objects:
- {node: trn-1, labels: {node.kubernetes.io/instance-type: trn2.48xlarge}}
- {plugin: neuron-device-plugin, namespace: kube-system, image: neuron/neuron-device-plugin, pods: 0,
   spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
    {matchExpressions: [{key: node.kubernetes.io/instance-type, operator: In, values: [inf2.xlarge, trn1.2xlarge]}]}]}}}}}
- {pod: app, gpus: 1, resource: aws.amazon.com/neuron}
ask: app
verdict: blocked
rules: [device-plugin-not-scheduled]
says: [trn2.48xlarge]
never: [kubectl label, nvidia]
