# Two shards on PostgreSQL. On separate machines, give each the same DATABASE_URL and SHARD_COUNT.
# This file sets the database and the shards itself, and takes the other settings from .env.
x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
  DATABASE_URL: postgres://jeepsheep@postgres/jeepsheep
  PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
  SHARD_COUNT: 2
  PORT: ${PORT:-8080}
  TIME_ZONE:
  HTTPS_PROXY:
  NO_PROXY:
  DISCORD_API_URL:

x-bot: &bot
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: 0

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: 1

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: jeepsheep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username jeepsheep
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  postgres:
