"""esrel's own index in Elasticsearch or OpenSearch, and the client that reaches it."""
