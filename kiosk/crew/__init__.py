"""The volunteers: their jobs, their calls for help, and the rounds that change together."""
