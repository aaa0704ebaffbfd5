"""What can be worked out from a module without changing it: control flow, and its faults."""
