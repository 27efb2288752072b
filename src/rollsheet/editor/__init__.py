"""`rollsheet edit`: a page on this computer for changing layouts. Each game brings its controls."""
