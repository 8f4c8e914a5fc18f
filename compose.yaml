# Tabletop, PostgreSQL and Redis, for an HTTPS proxy on the host. See docs/hosting.md.

services:
  tabletop:
    build: .
    command: serve --workers 2
    restart: unless-stopped
    ports:
      - 127.0.0.1:8000:8000
    environment:
      TABLETOP_URL: ${TABLETOP_URL:?such as https://games.example.org}
      # The host's proxy arrives from the gateway of the network below.
      TABLETOP_TRUSTED_PROXIES: 172.29.80.1
      DATABASE_URL: postgresql://tabletop:${POSTGRES_PASSWORD:?letters and digits}@postgres/tabletop
      REDIS_URL: redis://redis/0
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tabletop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username tabletop
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          gateway: 172.29.80.1

volumes:
  data:
  postgres:
