"""Evidence of learning: progress against par, printable reports and a class's raw data."""
