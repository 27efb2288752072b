"""The colors that a layout may ask for by name. The shades are chosen to print well."""

COLORS = {
    "red": "#c62f2f",
    "orange": "#e07b1a",
    "yellow": "#e8c020",
    "gold": "#c99a12",
    "green": "#3f8a3a",
    "teal": "#0f6b72",
    "blue": "#2b6ca3",
    "purple": "#7a3b9e",
    "pink": "#d9609a",
    "brown": "#8a5a35",
    "gray": "#777777",
    "grey": "#777777",
    "black": "#000000",
    "white": "#ffffff",
}
