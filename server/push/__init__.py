"""Web Push: which services may be posted to, and the posting."""
