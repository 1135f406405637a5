# nginx with TLS, several workers, PostgreSQL and Redis. docs/deploy.md has the steps.
name: tapete

services:
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SITE_HTTP: "80"
      SITE_HTTPS: "443"
      SITE_PREFIX: ${SITE_PREFIX:-}
      SITE_TLS: /etc/nginx/tls
      # Docker's own DNS names every replica, and nginx follows it as they come and go.
      SITE_WORKERS: resolver 127.0.0.11 valid=2s ipv6=off; server worker:8000 resolve fail_timeout=2s;
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/tapete.conf.template:/etc/nginx/templates/tapete.conf.template:ro
      - ./tls:/etc/nginx/tls:ro
    depends_on:
      worker: {condition: service_healthy}

  worker:
    build: {context: .., dockerfile: deploy/Dockerfile}
    restart: unless-stopped
    deploy:
      replicas: ${WORKERS:-3}
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    env_file: .env
    environment:
      TAPETE_DATABASE: postgresql://tapete:${POSTGRES_PASSWORD:?set it in .env}@postgres/tapete
      TAPETE_REDIS: redis://redis
      TAPETE_PROXIES: "1"
      TAPETE_LOG_FORMAT: json
      TAPETE_LOG_LEVEL: ${TAPETE_LOG_LEVEL:-info}
    volumes: ["backups:/backups"]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: tapete
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tapete]
      interval: 3s
      retries: 20

  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    # It holds nothing that must last.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s
      retries: 20

volumes:
  backups:
  postgres:
