"""Results behind links."""
