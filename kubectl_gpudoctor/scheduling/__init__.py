"""Our replay of kube-scheduler and of admission. It returns records; checks make the sentences."""
