"""A course's class: its teacher's page, its list and its people."""
