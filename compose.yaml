services:
  bot:
    build: .
    env_file: .env
    # The image waits 90 seconds after a failure before it exits, which spaces the restarts.
    restart: unless-stopped
    stop_grace_period: 30s
    volumes:
      - data:/data

volumes:
  data:
