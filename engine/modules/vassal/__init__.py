"""Imports Vassal modules as data modules. Nothing in a module is ever run."""

from tapete.engine.modules.vassal.conversion import convert, is_vassal
from tapete.engine.modules.vassal.report import Report

__all__ = ["Report", "convert", "is_vassal"]
