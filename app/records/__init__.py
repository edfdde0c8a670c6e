"""What is stored, and the operations on it. Each operation is one transaction."""
