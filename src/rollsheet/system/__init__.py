"""What Rollsheet asks of the computer: files, pictures, ports and worker processes."""
