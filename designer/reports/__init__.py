"""What a term of play shows: on a student's progress page, in printed reports, and as raw data."""
