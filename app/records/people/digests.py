"""Standing for a secret without giving it away."""

from hashlib import sha256


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
