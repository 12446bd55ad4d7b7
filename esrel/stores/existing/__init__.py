"""An index that esrel did not make, read as it is with requests that a read-only role may make."""
