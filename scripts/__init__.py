"""Tools for developers. The README names the two that everybody needs."""
