# Three identical processes behind nginx, on PostgreSQL through PgBouncer. From the project's folder:
#   docker compose --env-file .env -f deploy/scale-out/compose.yaml up -d --build
name: wordle-scale-out

x-bot: &bot
  build: ../..
  env_file: ../../.env
  environment:
    INTERACTIONS_PORT: 8080
    DATABASE_URL: postgres://wordle@pgbouncer:6432/wordle
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env, to letters and digits}
  # Without the gateway there are no logins to spare, so it restarts with no pause.
  command: [wordle-bot, run]
  depends_on:
    pgbouncer:
      condition: service_started
  restart: unless-stopped
  stop_grace_period: 30s

services:
  bot1: *bot
  bot2: *bot
  bot3: *bot

  nginx:
    image: nginx:stable
    ports:
      - 127.0.0.1:8080:80
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    # It looks the bots' addresses up only when it starts.
    depends_on:
      bot1: &replaced { condition: service_started, restart: true }
      bot2: *replaced
      bot3: *replaced
    restart: unless-stopped

  pgbouncer:
    build:
      context: .
      dockerfile_inline: |
        FROM debian:bookworm-slim
        RUN apt-get update && apt-get install -y --no-install-recommends pgbouncer && rm -rf /var/lib/apt/lists/*
        USER postgres
    environment:
      PASSWORD: *password
    command:
      - sh
      - -c
      - umask 077 && printf '"wordle" "%s"\n' "$$PASSWORD" > /tmp/users.txt && exec /usr/sbin/pgbouncer /etc/wordle.ini
    volumes:
      - ./pgbouncer.ini:/etc/wordle.ini:ro
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: wordle
      POSTGRES_PASSWORD: *password
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wordle]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

volumes:
  postgres:
