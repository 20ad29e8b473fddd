"""The Play views. All of a game is in storage, so any request, from any tab, can carry it on."""
