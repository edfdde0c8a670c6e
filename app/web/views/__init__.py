"""The routes, in a module or a folder for each feature."""

from importlib import import_module
from pkgutil import walk_packages

from flask import Flask


def init_app(app: Flask) -> None:
    """Register the `blueprint` of every module here that has one."""
    modules = [import_module(found.name) for found in walk_packages(__path__, f"{__name__}.")]
    for blueprint in dict.fromkeys(getattr(module, "blueprint", None) for module in modules):
        if blueprint:
            app.register_blueprint(blueprint)
