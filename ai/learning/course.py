"""The names under which version 0.1 published `self_play.py`, for plug-ins that use them."""

from tapete.ai.learning.self_play import SelfPlay as Course
from tapete.ai.learning.self_play import Trajectory as Record

__all__ = ["Course", "Record"]
