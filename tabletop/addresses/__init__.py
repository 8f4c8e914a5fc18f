"""Where this machine can be reached, and which address goes into links."""
