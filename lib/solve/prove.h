/* The search for a proof, under any rules. One side claims a value, and every line that has not
 * ended within the depth counts against it, so no estimate can be part of the answer. */
#ifndef SOLVE_PROVE_H
#define SOLVE_PROVE_H

#include "solve/crew.h"

/* In stones: is the value at least beta? Either side may show how it is. */
Job prove_bound;

#endif
