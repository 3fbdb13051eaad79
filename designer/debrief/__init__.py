"""Looking back on a scored round."""
