"""Playing a custom game many times, to tell its designer how it goes."""
