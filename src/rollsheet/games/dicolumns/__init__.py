"""DiColumns: drop each roll into a column, and line up equal numbers."""
