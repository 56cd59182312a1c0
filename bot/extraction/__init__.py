"""`medbot extract`: read sentences, find their topics, and extract triples from them."""
