"""Settings, URLs, servers and commands: wires the apps together."""
