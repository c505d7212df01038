"""Quick battles: plausible, fair scenarios drawn from a seed."""
