"""Lists as people keep them, in text files and spreadsheets: of names, and of results."""
