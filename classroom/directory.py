"""What `live` asks about people and classes, as `live.viewers.Directory` describes."""

from classroom.identity import viewer_for_token, viewers_for
from classroom.languages import language_of, speak_to

__all__ = ["language_of", "speak_to", "viewer_for_token", "viewers_for"]
