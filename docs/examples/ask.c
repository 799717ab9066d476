/* Answers each line of standard input, which is a request in JSON. In the folder of the library:
 *
 *     cc ask.c -L. -lzar -Wl,-rpath,"$PWD" -o ask
 *     echo '{"position": "4HPwATDgc/ABMA", "dice": [3, 1]}' | ./ask
 *
 * An argument names another method than "analyze". */
#include <stdio.h>
#include <stdlib.h>

#include "zar.h"

int main(int argc, char **argv) {
    const char *method = argc > 1 ? argv[1] : "analyze";
    char *failure = NULL;
    zar_engine engine = zar_open(NULL, &failure);
    if (!engine) {
        fprintf(stderr, "%s\n", failure);
        zar_free(failure);
        return 1;
    }

    char *request = NULL;
    size_t size = 0;
    while (getline(&request, &size, stdin) > 0) {
        char *answer = zar_call(engine, method, request);
        puts(answer);
        zar_free(answer);
    }
    free(request);
    zar_close(engine);
    return 0;
}
