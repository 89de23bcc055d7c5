"""A Report made safe to share, then one module for each format."""
