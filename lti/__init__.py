"""Opening the site from a course in Canvas, Moodle or another LTI 1.3 platform."""
