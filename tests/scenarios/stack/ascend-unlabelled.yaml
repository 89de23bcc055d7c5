story: Ascend's plugin runs only on labelled nodes.
long: true
objects:
- {node: npu-1, labels: {node.kubernetes.io/npu.chip.name: 910B}}
- {plugin: ascend-device-plugin-daemonset, namespace: kube-system, image: "ascend-k8sdeviceplugin:v6", pods: 0, selects: {accelerator: huawei-Ascend910}}
- {pod: app, gpus: 1, resource: huawei.com/Ascend910}
ask: app
verdict: blocked
rules: [device-plugin-not-scheduled]
says: [kubectl label node npu-1 accelerator=huawei-Ascend910]
