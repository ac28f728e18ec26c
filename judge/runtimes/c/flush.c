#include "../native/judge.h"

#include <stdio.h>

void judge_flush(void) { fflush(stdout); }
