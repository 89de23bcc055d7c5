"""KAI, and Run:ai, which is built on it."""
