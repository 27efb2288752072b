"""Writing pages as PDF or PNG, and reading forms back. Nothing here knows a game."""
