"""Builds Rollsheet as a folder of static files. docs/website.md explains how it works."""
