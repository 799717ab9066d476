/* zar, an engine for backgammon, Tavla and Tzaar, as a C library.
 *
 * Requests and answers are JSON in UTF-8, the same as those of "zar serve --http".
 * Any thread may call any function at any time, also with a handle that is closed. */
#ifndef ZAR_H
#define ZAR_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An engine. 0 is none. */
typedef uint64_t zar_engine;

/* Opens an engine. options is NULL, or an object of the engine's options, like {"Hash": 64}.
 * If they are refused it returns 0, and puts a failure for zar_free into *failure, unless that is NULL. */
zar_engine zar_open(const char *options, char **failure);

/* Answers a request. method is "analyze", "moves", "review" or "table". The answer is never NULL, and is for zar_free.
 * A failure is an object like {"error": "...", "code": "bad_value", "field": "dice"}. */
char *zar_call(zar_engine engine, const char *method, const char *request);

/* Cuts short the engine's calls that are under way. An analysis that has begun gives the best moves so far,
 * and any other call fails with the code "stopped". */
void zar_cancel(zar_engine engine);

/* Frees an answer or a failure. It takes NULL too. */
void zar_free(char *text);

/* Cancels the engine's calls, and frees it. */
void zar_close(zar_engine engine);

#ifdef __cplusplus
}
#endif

#endif
