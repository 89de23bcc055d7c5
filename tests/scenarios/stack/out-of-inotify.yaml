story: The node has no inotify instance left for the plugin.
objects:
- {node: gpu-1, labels: {nvidia.com/gpu.present: 'true'}}
- plugin: nvidia-device-plugin-daemonset
  state: {crash: 1}
  log: 'I1114 main.go:154] Starting FS watcher.

  E1114 main.go:123] failed to create FS watcher: too many open files'
ask: check
verdict: blocked
rules: [device-plugin-failing]
says: [inotify]
long: true
