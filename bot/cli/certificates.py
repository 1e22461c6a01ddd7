"""The root certificates without which Python trusts no server, and how to get them."""

import platform
import ssl
import sys
from pathlib import Path

# OpenSSL's codes for a certificate that is not valid yet, or no longer.
OUT_OF_DATE = (9, 10)


def are_installed() -> bool:
    # Those in a folder are loaded only when needed, and so are not counted.
    folder = ssl.get_default_verify_paths().capath
    loaded = ssl.create_default_context().cert_store_stats()["x509"]
    return bool(loaded or (folder and any(Path(folder).glob("*.0"))))


def remedy() -> str:
    if platform.system() == "Darwin":
        folder = f"/Applications/Python {sys.version_info.major}.{sys.version_info.minor}"
        return f"With python.org's Python, open {folder} and double-click Install Certificates.command."
    return "Install the system's (on Linux, ca-certificates), or name a file of them in SSL_CERT_FILE."
