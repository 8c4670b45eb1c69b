"""What is in a stored file, and how an older or a faulty one is read."""
