"""A league: standings over rounds, each of which is a folder of played sheets."""
