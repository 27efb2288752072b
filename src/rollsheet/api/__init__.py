"""A file for each public function, named after it. Nothing here prints or exits."""
