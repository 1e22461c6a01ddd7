"""Slash commands, buttons and menus, loaded as extensions. All of it is internal."""

__all__: list[str] = []
