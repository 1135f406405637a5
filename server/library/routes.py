"""The routes under `/api/modules`."""

from flask import Blueprint

blueprint = Blueprint("modules", __name__)
