"""A teacher's classes, and running a lesson in one."""
