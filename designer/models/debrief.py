"""What the teacher has chosen to show after a round."""
