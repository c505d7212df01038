"""What a host puts up with. A link that breaks a limit is closed."""

from typing import NamedTuple

CHAT_LENGTH = 500
CHAT_LINES = 200  # A game keeps its latest lines.
HOST_MESSAGE_BYTES = 64_000_000  # The largest message that a seat takes from a host.
REDRAWS = 3  # How often a seat lets the seed be drawn again after it has shown its share.


class Limits(NamedTuple):
    """A link may send a `burst` of messages, and then `rate` a second. Accepted orders are free.

    `backlog_bytes` is how much may wait unread, and `strangers` how many links may have shown no
    invitation yet. `spectators` is for each game.
    """

    message_bytes: int = 256_000
    burst: int = 60
    rate: float = 10
    backlog_bytes: int = 4_000_000
    hello_seconds: float = 5
    ping_seconds: float = 10
    pong_seconds: float = 20
    strangers: int = 200
    spectators: int = 20
