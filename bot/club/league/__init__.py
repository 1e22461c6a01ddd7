"""Leagues. `acts` is what people do to one, and `runner` what it does by itself."""
