"""Triples from medical text: BERT, a non-autoregressive decoder, and bipartite matching."""
