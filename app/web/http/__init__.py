"""What every request passes through: the server, security, limits, errors, logs and assets."""
