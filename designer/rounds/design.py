"""What a Designer brings to a round."""

from designer.patterns.pattern import Design, parse_design

__all__ = ["Design", "parse_design"]
