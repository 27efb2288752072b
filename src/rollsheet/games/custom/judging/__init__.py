"""Whether a played sheet can have come about: by its rules, its end and its dice."""
