"""Sharing a deal or a result, and comparing results with friends."""

from flask import Blueprint

blueprint = Blueprint("sharing", __name__)
