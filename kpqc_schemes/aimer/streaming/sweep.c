#include "streaming/sweep.h"

#include <string.h>

#include "corrections.h"
#include "hashes.h"

// Finds the lowest node above an opened party's leaf that is at hand, and returns its height.
static unsigned nearest_ancestor(const aimer_sweep *sweep, unsigned party, gf *node) {
    // The height of the given node that covers the party: for a signer, the root's.
    const unsigned given = 31 - (unsigned)__builtin_clz(party ^ sweep->hidden);
    const unsigned turn = (unsigned)__builtin_ctz(party | AIMER_PARTIES);
    if (party == sweep->next && turn < given) {
        *node = sweep->path[turn];
        return turn;
    }
    if (sweep->hidden == AIMER_NOBODY) {
        *node = *sweep->root;
    } else {
        memcpy(node, aimer_sweep_block(sweep) + AIMER_BLOCK_PATH + given * AIMER_BYTES,
               AIMER_BYTES);
    }
    return given;
}

static KPQC_NOINLINE void expand_party(aimer_sweep *sweep, unsigned party, gf tape[AIMER_TAPE],
                                       uint8_t commitment[AIMER_DIGEST_BYTES]) {
    const uint8_t *salt = sweep->sig + AIMER_SIG_SALT;
    kpqc_sponge sponge;
    gf *node = &tape[0]; // borrowed until the leaf is reached
    for (unsigned height = nearest_ancestor(sweep, party, node); height > 0; height--) {
        gf *sibling = &sweep->path[height - 1];
        const bool right = party >> (height - 1) & 1;
        aimer_expand_node(&sponge, right ? sibling : node, right ? node : sibling, node, salt,
                          sweep->repetition, (AIMER_PARTIES + party) >> height);
    }
    aimer_expand_leaf(&sponge, commitment, tape, node, salt, sweep->repetition, party);
    sweep->next = (uint16_t)(party + 1);
    kpqc_wipe(&sponge, sizeof sponge);
}

static const uint8_t *corrections(const aimer_sweep *sweep) {
    return sweep->hidden == AIMER_NOBODY ? (const uint8_t *)sweep->sum
                                         : aimer_sweep_block(sweep) + AIMER_BLOCK_CORRECTIONS;
}

// What happens once for each party, however often its tape is made.
static void record(aimer_sweep *sweep, const gf tape[AIMER_TAPE], const uint8_t *commitment) {
    const bool last = sweep->seen++ == AIMER_LAST;
    gf_add_all(sweep->sum, tape, AIMER_TAPE);
    if (last && sweep->hidden == AIMER_NOBODY) {
        aimer_find_corrections(sweep->sum, sweep->witness, sweep->image);
    } else if (last && sweep->hidden != AIMER_LAST) {
        aimer_correct(sweep->sum, corrections(sweep));
    }
    if (sweep->h1 != NULL) {
        kpqc_sponge_absorb(sweep->h1, commitment, AIMER_DIGEST_BYTES);
        if (last) {
            kpqc_sponge_absorb(sweep->h1, corrections(sweep), AIMER_CORRECTIONS_BYTES);
        }
    }
}

KPQC_NOINLINE void aimer_sweep_tape(aimer_sweep *sweep, unsigned party, gf tape[AIMER_TAPE],
                                    uint8_t *commitment) {
    uint8_t unwanted[AIMER_DIGEST_BYTES];
    if (commitment == NULL) {
        commitment = unwanted;
    }
    if (party == sweep->hidden) {
        memset(tape, 0, AIMER_TAPE * sizeof(gf));
        memcpy(commitment, aimer_sweep_block(sweep) + AIMER_BLOCK_COMMITMENT, AIMER_DIGEST_BYTES);
    } else {
        expand_party(sweep, party, tape, commitment);
    }
    if (party == sweep->seen) {
        record(sweep, tape, commitment);
    }
    if (party == AIMER_LAST && party != sweep->hidden) {
        KPQC_ASSERT(sweep->seen == AIMER_PARTIES);
        aimer_correct(tape, corrections(sweep));
    }
}

KPQC_NOINLINE void aimer_sweep_all(aimer_sweep *sweep) {
    gf tape[AIMER_TAPE];
    for (unsigned party = 0; party < AIMER_PARTIES; party++) {
        aimer_sweep_tape(sweep, party, tape, NULL);
    }
    kpqc_wipe(tape, sizeof tape);
}
