// One repetition's seed tree, grown on demand. It remembers the last pair of siblings at each
// height, so leaves in rising order cost one node each. Node k has children 2k and 2k + 1.
#ifndef AIMER_TREE_H
#define AIMER_TREE_H

#include "fast/aim_sliced.h"
#include "fast/kept_sizes.h"
#include "sha3.h"

// What a signer keeps of a tree between the phases.
typedef struct {
    gf root;
    gf nodes[AIMER_KEPT_END - AIMER_KEPT_FIRST];
} aimer_kept_tree;

// Holds secrets if it is a signer's, who wipes it.
typedef struct {
    const uint8_t *sig; // the salt; for a verifier, everything
    unsigned repetition;
    unsigned hidden;       // AIMER_NOBODY for a signer
    aimer_kept_tree *kept; // a signer's
    bool kept_is_full;     // if not, it has only the root, and takes the nodes as they grow

    unsigned parents[AIMER_DEPTH]; // of `children`, or 0
    gf children[AIMER_DEPTH][2];
    kpqc_sponge sponge;
} aimer_tree;

#define aimer_start_tree KPQC_NAME(aimer_start_tree)
#define aimer_find_node KPQC_NAME(aimer_find_node)
#define aimer_grow_batch KPQC_NAME(aimer_grow_batch)

// Needs the fields that say whose tree it is.
void aimer_start_tree(aimer_tree *tree, unsigned repetition);

// The seed of a node, at a height above the leaves, until the next call. It must not be the hidden
// leaf or an ancestor of it.
const gf *aimer_find_node(aimer_tree *tree, unsigned node, unsigned height);

// Makes the uncorrected tapes and the commitments of the parties from `first` on. The hidden one
// gets a tape of zeros, and its commitment from the signature.
void aimer_grow_batch(aimer_batch *batch, uint8_t commitments[AIMER_LANES][AIMER_DIGEST_BYTES],
                      aimer_tree *tree, unsigned first);

#endif
