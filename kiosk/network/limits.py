"""How much one device may ask of the server, and how long the server waits for it."""

# Far above a party's needs, since a proxy hides every device behind one address.
MOST_CONNECTIONS = 5000
MOST_CONNECTIONS_PER_ADDRESS = 4000

# A connection may wait this long for its next request. Caddy keeps its own for two minutes, and a
# request that it sent on one that we were just closing would fail.
IDLE_SECONDS = 150.0
# A request has this long to be sent and answered.
REQUEST_SECONDS = 60.0

# What a client may send over Socket.IO.
LARGEST_MESSAGE = 64 * 1024
MOST_MESSAGES_PER_POST = 256

# What may wait for a client that is not reading. A whole page of HTML fits many times over.
LARGEST_BACKLOG = 4 * 1024 * 1024

# The three add up to under ten seconds, within which both ends notice a dead link.
PING_EVERY_SECONDS = 4
PONG_WITHIN_SECONDS = 5.0
SWEEP_EVERY_SECONDS = 0.5

# A client that has opened a link has this long to be let in by the app.
CONNECT_WITHIN_SECONDS = 10.0
