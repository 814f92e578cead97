"""Lexicons and word lists that users bring."""
