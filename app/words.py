"""Sentence helpers that every layer may use."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


def name_of_go(go: int) -> str:
    return f"{ORDINALS[go - 1]} go" if go <= len(ORDINALS) else f"go number {go:,}"


def listed(phrases: Sequence[str], conjunction: str = "and") -> str:
    *most, last = phrases
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float, decimals: int = 0) -> str:
    """Halves round up, but never to a certainty that is not one."""
    least = Decimal(1).scaleb(-decimals)
    shown = Decimal(f"{chance * 100:.9f}").quantize(least, ROUND_HALF_UP)
    return f"{min(max(shown, least), 100 - least) if 0 < chance < 1 - 1e-9 else shown:f}%"


def percents(one: float, other: float) -> tuple[str, str]:
    """Two different chances, with as many decimals as it takes to tell them apart."""
    decimals = next((d for d in range(3) if percent(one, d) != percent(other, d)), 3)
    return percent(one, decimals), percent(other, decimals)
