"""Which operations a device needs for the part that it plays."""

ALL, VERIFY, CLIENT, SERVER = "all", "verify", "client", "server"

# By role and kind. Client and server are those of TLS 1.3, where only the server is authenticated.
ROLES: dict[str, dict[str, tuple[str, ...]]] = {
    ALL: {
        "kem": ("keygen", "encaps", "decaps"),
        "sign": ("keygen", "sign", "verify"),
        "pke": ("keygen", "encrypt", "decrypt"),
    },
    VERIFY: {"sign": ("verify",)},
    CLIENT: {"kem": ("keygen", "decaps"), "pke": ("keygen", "decrypt"), "sign": ("verify",)},
    SERVER: {"kem": ("encaps",), "pke": ("encrypt",), "sign": ("sign",)},
}
KIND_TITLES = {"kem": "KEMs", "sign": "Signatures", "pke": "Encryption"}
