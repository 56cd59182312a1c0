"""What people decide about facts: the queue of extracted triples, and the journal of decisions."""
