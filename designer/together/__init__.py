"""One sheet for the whole class, played on the projector. It counts for nobody."""
