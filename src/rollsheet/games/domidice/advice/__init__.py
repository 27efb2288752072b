"""What a designer should know about a maze. None of it stops it from printing."""
