story: TensorFlow says this on every machine without a GPU, and this pod asked for none.
objects:
- {node: cpu-1}
- {pod: serve, state: running, log: "W dso_loader.cc:64] Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file\nlistening"}
ask: serve
verdict: healthy
silent: [gpu-not-requested]
