"""Readers of the public sources. They know file formats, and no grammar."""
