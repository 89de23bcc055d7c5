story: A program that has nothing to do with Valohai ends on words that Valohai uses too.
objects:
- {node: node-a, gpus: 1}
- {pod: train, gpus: 1, ends: true, state: {crash: 1}, log: "conda: environment not found"}
ask: train
verdict: failed
rules: [container-crashed]
silent: [valohai-environment]
