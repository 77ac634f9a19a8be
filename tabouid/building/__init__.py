"""Runs the miner for the command line and the app, and puts what it makes into the library."""
