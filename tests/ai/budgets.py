from itertools import count

from tapete.ai.search.race import Budget


def ticks(number):
    """A budget that lasts for a number of looks at the clock, however busy the machine."""
    return Budget(1000 * number, count().__next__)
