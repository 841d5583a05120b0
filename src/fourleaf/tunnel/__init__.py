"""Private: a public address, through Cloudflare's cloudflared."""
