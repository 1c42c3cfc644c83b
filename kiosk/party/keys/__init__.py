"""Keys: what each one sees, the host's own, and giving one to a device with no camera."""
