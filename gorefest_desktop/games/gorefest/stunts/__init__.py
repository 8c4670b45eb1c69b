"""What stunt points buy."""
