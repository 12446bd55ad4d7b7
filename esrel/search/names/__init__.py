"""Other names for the same thing: how they are found, and the synonym rules that they make."""
