# Empty settings for cloudflared. Without a file it loads the host's own, whose ingress rules win
# over --url, and could publish another of the host's services.
{}
