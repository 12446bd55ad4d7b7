"""Each kind of question: what to ask a store, and which measure turns that into an answer."""
