"""Modules: their manifests, discovery and importers."""
