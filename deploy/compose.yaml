# Wishdeck on SQLite, behind Caddy. Put DOMAIN=cards.example.org in a file called .env beside this one.
services:
  wishdeck:
    build: ..
    restart: unless-stopped
    env_file: .env
    environment:
      WISHDECK_PUBLIC_URL: https://${DOMAIN:?set it in .env}
      # Only this machine can reach the port.
      WISHDECK_TRUSTED_PROXY: "*"
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &bounded
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    # Through a published port, all visitors on IPv6 could seem to have one address.
    network_mode: host
    environment:
      DOMAIN: ${DOMAIN:?set it in .env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    security_opt: ["no-new-privileges:true"]
    logging: *bounded

volumes:
  data:
    name: wishdeck-data
  certificates:
    name: wishdeck-certificates
