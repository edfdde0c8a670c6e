"""The routes, in a module or a folder for each feature."""
