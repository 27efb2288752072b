"""The room for a generated maze: from a built-in shape, a typed mask, a picture or a word."""
