"""What the database knows about the site that it serves."""
