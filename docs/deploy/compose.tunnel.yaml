# With compose.yaml, this lets a tunnel on the host reach the bot. Other machines still cannot.
services:
  bot:
    ports: ["127.0.0.1:8080:${PORT:-8080}"]
