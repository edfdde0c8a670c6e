"""Storage: the connection, transactions, models, schema, backup and batching."""
