"""Commands that fit the models which ship with the miner."""
