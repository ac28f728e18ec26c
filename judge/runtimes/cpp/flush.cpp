#include "../native/judge.h"

#include <cstdio>
#include <iostream>

// After sync_with_stdio(false), each stream has a buffer of its own.
void judge_flush() {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
}
