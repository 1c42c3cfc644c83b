"""The guest list: who is on it, how they are tied, and how a list or a typed name finds them."""
