#include "fast/tree.h"

#include <string.h>

#include "hashes.h"

void aimer_start_tree(aimer_tree *tree, unsigned repetition) {
    tree->repetition = repetition;
    memset(tree->parents, 0, sizeof tree->parents);
}

static bool is_kept(const aimer_tree *tree, unsigned node) {
    return tree->kept != NULL && node >= AIMER_KEPT_FIRST && node < AIMER_KEPT_END;
}

// Returns the seed of a node if it takes no hashing, and NULL otherwise.
static const gf *at_hand(aimer_tree *tree, unsigned node, unsigned height) {
    if (height == AIMER_DEPTH) {
        return &tree->kept->root;
    }
    gf *seed = &tree->children[height][node % 2];
    if (tree->parents[height] == node / 2) {
        return seed;
    }
    if (tree->kept_is_full && is_kept(tree, node)) {
        return &tree->kept->nodes[node - AIMER_KEPT_FIRST];
    }
    // With nobody hidden, this is a node beyond the tree.
    if (node == aimer_revealed_node(tree->hidden, height)) {
        const uint8_t *path = tree->sig + AIMER_SIG_BLOCK(tree->repetition) + AIMER_BLOCK_PATH;
        tree->parents[height] = 0;
        return memcpy(seed, path + height * AIMER_BYTES, AIMER_BYTES);
    }
    return NULL;
}

const gf *aimer_find_node(aimer_tree *tree, unsigned node, unsigned height) {
    unsigned above = 0;
    const gf *seed;
    while ((seed = at_hand(tree, node >> above, height + above)) == NULL) {
        above++;
    }
    while (above-- > 0) {
        const unsigned parent = node >> (above + 1);
        gf *children = tree->children[height + above];
        aimer_expand_node(&tree->sponge, &children[0], &children[1], seed,
                          tree->sig + AIMER_SIG_SALT, tree->repetition, parent);
        tree->parents[height + above] = parent;
        if (is_kept(tree, 2 * parent)) {
            tree->kept->nodes[2 * parent - AIMER_KEPT_FIRST] = children[0];
            tree->kept->nodes[2 * parent + 1 - AIMER_KEPT_FIRST] = children[1];
        }
        seed = &children[node >> above & 1];
    }
    return seed;
}

void aimer_grow_batch(aimer_batch *batch, uint8_t commitments[AIMER_LANES][AIMER_DIGEST_BYTES],
                      aimer_tree *tree, unsigned first) {
    for (unsigned lane = 0; lane < AIMER_LANES; lane++) {
        const unsigned party = first + lane;
        if (party == tree->hidden) {
            const uint8_t *block = tree->sig + AIMER_SIG_BLOCK(tree->repetition);
            memset(batch->tapes[lane], 0, sizeof batch->tapes[lane]);
            memcpy(commitments[lane], block + AIMER_BLOCK_COMMITMENT, AIMER_DIGEST_BYTES);
        } else {
            aimer_expand_leaf(&tree->sponge, commitments[lane], batch->tapes[lane],
                              aimer_find_node(tree, AIMER_PARTIES + party, 0),
                              tree->sig + AIMER_SIG_SALT, tree->repetition, party);
        }
    }
}
