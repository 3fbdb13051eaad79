"""Games at tables of three to six, with a round for each Designer."""
