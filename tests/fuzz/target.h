/* The fuzz target. FUZZ_READER in the environment names the reader: a format, "alchemy", or
 * "detect". Anything wrong aborts. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
