# Put DISCORD_TOKEN in .env, then: docker compose up --detach --scale worker=4

x-role: &role
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 35s
  depends_on:
    redis:
      condition: service_healthy

x-check: &check
  interval: 30s
  timeout: 10s
  start_period: 30s

services:
  redis:
    image: redis:7-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    restart: unless-stopped
    volumes: [data:/data]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  bot:
    <<: *role
    command: [bot]
    environment:
      REDIS_URL: redis://redis:6379
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put your bot's token in .env as DISCORD_TOKEN=...}
    healthcheck:
      <<: *check
      test: [CMD, robochef, health, bot]

  worker:
    <<: *role
    command: [worker]
    environment:
      REDIS_URL: redis://redis:6379
    deploy:
      replicas: 2
    healthcheck:
      <<: *check
      test: [CMD, robochef, health, worker]

volumes:
  data:
