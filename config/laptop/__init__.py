"""What the site does for a teacher who runs it on their own laptop, with no terminal."""
