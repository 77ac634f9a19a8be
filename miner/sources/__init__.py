"""Where pages come from: XML dumps and the MediaWiki API."""
