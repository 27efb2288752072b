"""What the commands, the editor and other programs call. Nothing here prints or exits."""
