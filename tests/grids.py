"""Apart from the cast, so that a script without Django can play a sheet."""

STRIPES = ["ABCDAB"] * 6
