"""BelTrain on small integers, for search and learning.

Everything here is ordinary Python that numba can also compile. Called directly it runs at once,
so nobody waits for the compiler. `compiled.py` turns the same functions into machine code.
"""
