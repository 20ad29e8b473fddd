"""The Explain views: each draws its lesson's scenes, and `stage` puts the rest around them."""
