"""Makes a server one worker of several. A server without `--redis` never imports this package.

PostgreSQL decides who owns a table, and holds all that must last. Redis only carries messages and
counts, so losing it loses nothing.
"""
