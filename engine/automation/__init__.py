"""Properties, commands and what they set off. `docs/automation.md` describes the language."""
