"""What one client may send."""

LARGEST_MESSAGE = 16 * 1024
# Past this a socket is closed unread. Between the two, the sender is told what was wrong.
LARGEST_FRAME = 1024 * 1024
DEEPEST_NESTING = 8
LONGEST_KEY = 100
