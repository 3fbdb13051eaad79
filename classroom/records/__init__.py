"""What a class has scored: terms, leaderboards, progress and exports."""
