"""The routes under `/api/modules`."""
