"""The languages of the sheets. Each is one gettext catalog in this folder."""
