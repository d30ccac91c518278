"""Which operations a device needs for the part that it plays."""

from mupq.catalog.operations import OPERATION_NAMES

ALL, VERIFY, CLIENT, SERVER = "all", "verify", "client", "server"

# By role and kind. Client and server are those of TLS 1.3, where only the server is authenticated.
ROLES: dict[str, dict[str, tuple[str, ...]]] = {
    ALL: dict(OPERATION_NAMES),
    VERIFY: {"sign": ("verify",)},
    CLIENT: {"kem": ("keygen", "decaps"), "pke": ("keygen", "decrypt"), "sign": ("verify",)},
    SERVER: {"kem": ("encaps",), "pke": ("encrypt",), "sign": ("sign",)},
}
