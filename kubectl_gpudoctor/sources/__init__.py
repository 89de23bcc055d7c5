"""Where a Snapshot comes from: a cluster, files or pasted text. The only package that reads them."""
