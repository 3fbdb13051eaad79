"""What one client may send."""

LARGEST_MESSAGE = 16 * 1024
# Past this a socket is closed unread. Between the two, the sender is told what was wrong.
LARGEST_FRAME = 1024 * 1024
DEEPEST_NESTING = 8
LONGEST_KEY = 100

# Requests and socket messages, each: a burst, and then a steady rate that no hand can reach.
BURST = 600
PER_SECOND = 40
MOST_SOCKETS = 20  # For one person on one object.
