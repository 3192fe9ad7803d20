"""Where the studio listens, and the token that a shared one hides behind."""

import errno
import os
import secrets
import socket
import time
from contextlib import suppress
from pathlib import Path

from generator.source.problems import NOWHERE, InputError

LOOPBACK = "127.0.0.1"
_TOKEN_SECONDS = 12 * 60 * 60


def local_address() -> str:
    """Find this machine's address on its network."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # This only asks which interface would be used. Nothing is sent.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        message = "this machine does not seem to be on a network; give its address with --address"
        raise InputError(NOWHERE.error("studio.network", message)) from None


def listen(host: str, port: int) -> socket.socket:
    """Open the port. Raises InputError."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        reason = (
            "it is in use"
            if error.errno == errno.EADDRINUSE
            else os.strerror(abs(error.errno or 0))
        )
        message = f"cannot listen on {host}, port {port}: {reason}; choose another with --port"
        raise InputError(NOWHERE.error("studio.port", message)) from None


def share_token(state_folder: Path, port: int) -> str:
    """Make a token or, so that phones find a restarted studio, take the one made today."""
    file = state_folder / f"token-{port}"
    with suppress(OSError, ValueError):
        kept = bytes.fromhex(file.read_text("ascii"))
        if len(kept) == 12 and 0 <= time.time() - file.stat().st_mtime < _TOKEN_SECONDS:
            return kept.hex()
    token = secrets.token_hex(12)
    # A token that cannot be kept still works, and the new address is printed at every start.
    with suppress(OSError):
        state_folder.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)
        file.write_text(token, "ascii")
    return token
