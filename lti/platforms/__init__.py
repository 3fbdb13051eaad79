"""The owner's registrations."""
