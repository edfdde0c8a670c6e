# Wishdeck with PostgreSQL. docs/hosting/postgresql.md shows how to make the .env file that it needs.
services:
  wishdeck:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      WISHDECK_DATABASE: postgresql://wishdeck:${POSTGRES_PASSWORD:?set it in .env}@postgres/wishdeck
      WISHDECK_SECRET_KEY: ${WISHDECK_SECRET_KEY:?set it in .env}
      # A proxy on this machine seems to connect from Docker's own network.
      WISHDECK_TRUSTED_PROXY: ${WISHDECK_TRUSTED_PROXY:-172.16.0.0/12}
    ports:
      # Only a proxy on this machine can connect, unless PUBLISH_ON is 0.0.0.0.
      - ${PUBLISH_ON:-127.0.0.1}:8000:8000
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wishdeck
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start runs a server that listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wishdeck]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
