# Rezdesk with PostgreSQL, behind Caddy, which gets and renews the certificate.
# Put DOMAIN and POSTGRES_PASSWORD, and any of the desk's own settings, in a .env file beside this one.
name: rezdesk

services:
  desk:
    build: ..
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      DATABASE_URL: postgres://rezdesk:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/rezdesk
      # No port is published, so only Caddy reaches the desk from outside.
      TRUST_PROXY: uniquelocal
    volumes:
      - desk:/data
    depends_on:
      database:
        condition: service_healthy
    logging: &rotated
      driver: local

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: rezdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start briefly runs a server that answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rezdesk]
      interval: 5s
      retries: 20
    logging: *rotated

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      DESK: desk:3000
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *rotated

networks:
  default:
    # Without it, Docker's own proxy takes IPv6 visitors, who then share one address and its limits.
    enable_ipv6: true

volumes:
  desk:
  database:
  certificates:
