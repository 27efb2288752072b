"""Layout files: reading, writing, the keys all games share, and faults with their positions."""
