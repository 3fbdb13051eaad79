# The shared mode, for nginx on the host (deploy/nginx.conf). See docs/hosting.md.
name: patternroom

x-site: &site
  build: .
  restart: unless-stopped
  init: true
  environment:
    PATTERNROOM_URL: ${PATTERNROOM_URL:?set it in .env}
    # The ports are published on loopback alone, so only the host's proxy reaches them.
    PATTERNROOM_PROXY: "*"
    DATABASE_URL: postgres://patternroom:${POSTGRES_PASSWORD:?set it in .env}@postgres/patternroom
    REDIS_URL: redis://redis:6379/0
  volumes: ["data:/data"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web:
    <<: *site
    command: serve --lan
    ports: ["127.0.0.1:8001:8000"]
  web2:
    <<: *site
    command: serve --lan
    ports: ["127.0.0.1:8002:8000"]
  worker:
    <<: *site
    command: worker
  thinking:
    <<: *site
    command: worker --thinking
  beat:
    <<: *site
    command: beat
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: patternroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U patternroom
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  data:
  postgres:
