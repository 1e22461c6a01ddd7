"""What stops a plug-in from loading."""


class PluginError(Exception):
    """A plug-in breaks one of our requirements. The text says which."""
