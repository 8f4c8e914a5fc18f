"""Random play under random faults, and the checks that follow it. See docs/faults.md."""
