// One turn of a conversation between a server and a Cortex-M4, each with an export of its own. It
// checks the file `letter`, if there is one, and puts its answer there. It is both C and C++.
#define KPQC_NO_NIST_NAMES
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "kpqc_haetae2.h"
#include "kpqc_ntruplus768.h"

enum { ANSWERED, FAILED, NOT_GENUINE, ANOTHER_SECRET };

typedef struct {
    uint8_t kem[KPQC_NTRUPLUS768_PUBLICKEYBYTES], sign[KPQC_HAETAE2_PUBLICKEYBYTES];
} public_keys;

static struct {
    public_keys shown;
    uint8_t kem[KPQC_NTRUPLUS768_SECRETKEYBYTES], sign[KPQC_HAETAE2_SECRETKEYBYTES];
} own;

// The secret is sent too, so that the reader can compare it.
static struct {
    uint8_t turn;
    public_keys sender;
    uint8_t ciphertext[KPQC_NTRUPLUS768_CIPHERTEXTBYTES], secret[KPQC_NTRUPLUS768_BYTES];
    uint8_t signature[KPQC_HAETAE2_BYTES];
} letter;

#define SIGNED_BYTES (sizeof letter - sizeof letter.signature)

#ifdef __arm__
#define KEY_FILE "device.keys"
void initialise_monitor_handles(void); // of newlib, for QEMU's semihosting

int kpqc_randombytes(uint8_t *out, size_t length) {
    static uint32_t state;
    for (size_t i = 0; i < length; i++) {
        state = state * 1664525u + 1013904223u;
        out[i] = (uint8_t)(state >> 24);
    }
    return 0;
}
#else
#define KEY_FILE "server.keys"
#define initialise_monitor_handles() ((void)0)
#endif

static bool load(const char *name, void *bytes, size_t length) {
    const int file = open(name, O_RDONLY);
    return file >= 0 && read(file, bytes, length) == (ssize_t)length && close(file) == 0;
}

static bool save(const char *name, const void *bytes, size_t length) {
    const int file = open(name, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    return file >= 0 && write(file, bytes, length) == (ssize_t)length && close(file) == 0;
}

static bool make_keys(void) {
    return kpqc_ntruplus768_crypto_kem_keypair(own.shown.kem, own.kem) == 0 &&
           kpqc_haetae2_crypto_sign_keypair(own.shown.sign, own.sign) == 0 &&
           save(KEY_FILE, &own, sizeof own);
}

static bool is_genuine(void) {
    const uint8_t *const text = (const uint8_t *)&letter, *const pk = letter.sender.sign;
    kpqc_sign_state state;
    const int started = kpqc_haetae2_crypto_sign_verify_init(&state, NULL, 0, pk);
    kpqc_haetae2_crypto_sign_update(&state, text, 100);
    kpqc_haetae2_crypto_sign_update(&state, text + 100, SIGNED_BYTES - 100);
    return started == 0 && kpqc_haetae2_crypto_sign_verify_final(
                               letter.signature, sizeof letter.signature, &state, pk) == 0;
}

static bool has_our_secret(void) {
    uint8_t secret[sizeof letter.secret];
    return kpqc_ntruplus768_crypto_kem_dec(secret, letter.ciphertext, own.kem) == 0 &&
           memcmp(secret, letter.secret, sizeof secret) == 0;
}

static bool answer(void) {
    size_t length;
    if (letter.turn++ > 0 &&
        kpqc_ntruplus768_crypto_kem_enc(letter.ciphertext, letter.secret, letter.sender.kem) != 0) {
        return false;
    }
    letter.sender = own.shown;
    return kpqc_haetae2_crypto_sign_signature(letter.signature, &length, (const uint8_t *)&letter,
                                              SIGNED_BYTES, own.sign) == 0 &&
           save("letter", &letter, sizeof letter);
}

int main(void) {
    initialise_monitor_handles();
    if (!load(KEY_FILE, &own, sizeof own) && !make_keys()) {
        return FAILED;
    }
    if (load("letter", &letter, sizeof letter) && !is_genuine()) {
        return NOT_GENUINE;
    }
    if (letter.turn > 1 && !has_our_secret()) { // the first letter had no key to encapsulate to
        return ANOTHER_SECRET;
    }
    return answer() ? ANSWERED : FAILED;
}
