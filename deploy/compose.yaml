# Fourleaf and Caddy, for a domain that points at this machine:
#   FOURLEAF_DOMAIN=clover.example.org docker compose -f deploy/compose.yaml up -d
services:
  fourleaf:
    # It publishes no port: it trusts the headers of whoever reaches it, so only Caddy may.
    build: ..
    restart: unless-stopped
    environment:
      FOURLEAF_PUBLIC_URL: https://${FOURLEAF_DOMAIN:?set it to your domain}
      FOURLEAF_TRUSTED_PROXIES: "1"
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - fourleaf
    environment:
      FOURLEAF_DOMAIN: ${FOURLEAF_DOMAIN:?set it to your domain}
      FOURLEAF_UPSTREAM: fourleaf:4444
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
