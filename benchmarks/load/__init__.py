"""Real games over HTTP against real server processes. The fault tests use the same parts."""
