"""From played files to scores, a ranking and a report."""
