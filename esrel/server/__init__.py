"""`esrel serve`: a drop-in search endpoint, a JSON API and a page. Start at `app`."""
