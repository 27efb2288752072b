"""A row's formula: parsed once into a tree, which Python and the script each work out."""
