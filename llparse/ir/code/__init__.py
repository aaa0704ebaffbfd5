"""Instructions, debug records, blocks and functions."""
