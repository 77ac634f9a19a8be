"""The players' data: settings, cards seen and reported, kept facts, and games."""
