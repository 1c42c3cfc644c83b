"""A phone and a laptop in network namespaces of their own. It needs root, so CI runs it apart."""
