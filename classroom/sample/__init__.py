"""A class of made-up students who play by themselves, so that a teacher can try things alone."""
