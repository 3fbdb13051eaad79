"""From a link in a course to a teacher's class or a student's seat."""
