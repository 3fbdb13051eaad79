"""The teacher's guide, served from the Markdown in `docs/`."""
