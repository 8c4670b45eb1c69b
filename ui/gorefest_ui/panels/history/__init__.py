"""What has happened in the campaign."""
