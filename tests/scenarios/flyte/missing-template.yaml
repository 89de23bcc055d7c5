story: The task names a PodTemplate that does not exist.
namespace: demo-development
objects:
- apiVersion: flyte.lyft.com/v1alpha1
  kind: FlyteWorkflow
  name: exec1
  status: {phase: 5, error: {message: "PodTemplate 'gpu' does not exist"}, nodeStatus: {n0: {phase: 6}}}
ask: flyte/exec1
verdict: blocked
rules: [admission-denied]
says: [get podtemplates]
