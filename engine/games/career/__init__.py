"""A career: one command through the war, under rules of our own. See docs/rulings.md."""
