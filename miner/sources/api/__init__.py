"""Pages from a live MediaWiki, fetched politely and cached by revision."""
