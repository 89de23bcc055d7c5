story: A missing claim template leaves no condition and no event from the scheduler.
since: 34
objects:
- {node: gpu-1}
- {pod: train, spec: {resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]}}
ask: train
verdict: blocked
rules: [dra-claim-unmet]
silent: [scheduler-missing]
says: ["`one-gpu` does not exist"]
