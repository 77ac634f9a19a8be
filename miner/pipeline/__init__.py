"""The stages of a build, from a source to a deck."""
