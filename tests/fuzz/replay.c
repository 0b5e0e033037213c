/* Runs the fuzz target once on each file named, with any compiler. */
#include <stdio.h>

#include "fuzz/target.h"

int main(int argc, char **argv) {
    static uint8_t bytes[1 << 20];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file) {
            perror(argv[i]);
            return 1;
        }
        size_t size = fread(bytes, 1, sizeof bytes, file);
        (void)fclose(file);
        LLVMFuzzerTestOneInput(bytes, size);
    }
    return 0;
}
