"""DomiDice: write rolls on a maze of dominoes until a chain joins START to FINISH."""
