"""How easily a party could describe and guess a page."""
