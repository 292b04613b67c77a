services:
  jeepsheep:
    build: .
    restart: unless-stopped
    # A name with no value takes the one in your shell or in .env, if there is one.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      PORT: ${PORT:-8080}
      DATABASE_URL:
      TIME_ZONE:
      SHARD_COUNT:
      SHARD_IDS:
      HTTPS_PROXY:
      NO_PROXY:
      DISCORD_API_URL:
    volumes:
      - data:/app/data

volumes:
  data:
