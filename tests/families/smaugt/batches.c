// Holds the hashing kernel against its portable twin, on random lists of jobs. The scheme's own
// lists reach only a few schedules, and no length at the edge of a block.
#include <string.h>

#include "check.h"
#include "kernels.h"
#include "sha3.h"

#define LONGEST (3 * KPQC_SHAKE128_RATE + 1)

static uint8_t input[LONGEST];
static uint8_t outputs[SMAUGT_MAX_HASH_JOBS][LONGEST];
static uint8_t expected[SMAUGT_MAX_HASH_JOBS][LONGEST];

// From 1 to LONGEST, and often next to a multiple of the rate.
static uint16_t random_length(unsigned rate) {
    const uint32_t near_edge = rate * (1 + test_random() % 3) - 1 + test_random() % 3;
    return (uint16_t)(test_random() % 2 ? near_edge : 1 + test_random() % LONGEST);
}

static void make_job(smaugt_hash_job *jobs, size_t i) {
    smaugt_hash_job *job = &jobs[i];
    test_random_bytes(job, sizeof *job);
    job->rate = test_random() % 2 ? KPQC_SHAKE128_RATE : KPQC_SHAKE256_RATE;
    job->suffix = test_random() % 2 ? KPQC_SHAKE_SUFFIX : KPQC_SHA3_SUFFIX;
    job->after = i > 0 && test_random() % 2 ? &jobs[test_random() % i] : NULL;
    job->in = job->after != NULL ? job->after->out : input;
    job->in_length = random_length(job->rate);
    job->out = outputs[i];
    job->out_length = random_length(job->rate);
    job->nonce_length = job->in_length % job->rate + 2 < job->rate ? test_random() % 3 : 0;
}

void test_main(void) {
    for (size_t round = 0; round < 200; round++) {
        smaugt_hash_job jobs[SMAUGT_MAX_HASH_JOBS];
        const size_t count = 1 + round % SMAUGT_MAX_HASH_JOBS;
        test_random_bytes(input, sizeof input);
        for (size_t i = 0; i < count; i++) {
            make_job(jobs, i);
        }
        memset(outputs, 0xA5, sizeof outputs);
        PORTABLE(hash_batch)(jobs, count);
        memcpy(expected, outputs, sizeof expected);
        memset(outputs, 0xA5, sizeof outputs);
        smaugt_hash_batch(jobs, count);
        CHECK(memcmp(outputs, expected, sizeof expected) == 0);
    }
}
