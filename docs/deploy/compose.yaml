name: vri-atter

services:
  bot:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    env_file: [defaults.env, ../../.env]
    environment:
      REDIS_URL: redis://redis:6379/0
      BIND_ADDRESS: 0.0.0.0 # Nothing outside the container could reach its own 127.0.0.1.
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 35s

  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN:-}
      BOT_ADDRESS: bot:${PORT:-8080}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data # the certificates
    restart: unless-stopped

volumes:
  redis:
  caddy:
