"""docs/hosts/server.md, behind a real proxy. It needs Caddy, so `.ci/run` runs it apart."""
